// Builds the site into dist/web, or into the folder given as an argument.
import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { makeNotices } from "./notices.ts";
import { isDraft, publish } from "./publish.ts";
import { cachingRules } from "./web/caching.ts";
import { ASSETS, type Assets, pageFolders, ROOT, startFolders } from "./web/files.ts";
import { buildScript, bundled, pageBundler } from "./web/scripts.ts";
import { buildStyle } from "./web/styles.ts";

const OUT = resolve(process.argv[2] ?? join(ROOT, "dist/web"));
const FONT_LICENCE = "node_modules/@fontsource/alegreya/LICENSE";
const COPIED_FILES = {
  "icon.svg": "web/icon.svg",
  "bots/sandbox.html": "web/bots/sandbox/frame.html",
  "font-licence.txt": FONT_LICENCE,
};
const SPECIAL_PAGES: Record<string, string> = { home: "index.html", "not-found": "404.html" };

const exists = (path: string): boolean => existsSync(join(ROOT, path));

const assets: Assets = new Map();
const template = await readFile(join(ROOT, "web/ui/page.html"), "utf8");
const sharedStyle = await buildStyle("web/ui/style.css", assets);
const boot = await buildScript("web/ui/boot.ts", assets);
const bundlePage = await pageBundler(assets);

async function buildPage(folder: string): Promise<{ path: string; html: string }> {
  const page = basename(folder);
  const ownStyle = `${folder}/style.css`;
  const styles = exists(ownStyle) ? [sharedStyle, await buildStyle(ownStyle, assets)] : [sharedStyle];
  const name = async (source: string, suffix = ""): Promise<string[]> =>
    (await bundlePage(`${source}/main.ts`)).map(([lang, address]) => `data-${lang}${suffix}="${address}"`);
  const starts = startFolders(folder).map((start) => name(start, `_${basename(start)}`));
  const scripts = (await Promise.all([name(folder), ...starts])).flat();
  const head = [
    ...styles.map((style) => `<link rel="stylesheet" href="${style}">`),
    `<script id="boot" type="module" src="${boot}" ${scripts.join(" ")}></script>`,
  ];
  return {
    path: SPECIAL_PAGES[page] ?? `${page}/index.html`,
    html: template.replace("<!-- assets -->", head.join("\n    ")),
  };
}

const pages = await Promise.all(pageFolders().map(buildPage));

// Assets first and stale ones last: a page never names a file that is not there.
await Promise.all([...assets].map(([name, contents]) => publish(join(OUT, ASSETS, name), contents)));
for (const { path, html } of pages) await publish(join(OUT, path), html);
const headers = await readFile(join(ROOT, "web/_headers"), "utf8");
await publish(join(OUT, "_headers"), headers + cachingRules([...assets.keys()]));
for (const [name, source] of Object.entries(COPIED_FILES)) {
  await publish(join(OUT, name), await readFile(join(ROOT, source)));
}
await publish(join(OUT, "notices.txt"), makeNotices([...bundled, FONT_LICENCE]));
for (const name of await readdir(join(OUT, ASSETS))) {
  if (!assets.has(name) && !isDraft(name))
    await rm(join(OUT, ASSETS, name), { force: true, recursive: true });
}
