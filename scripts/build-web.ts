// Builds the site into dist/web, or into the folder given as an argument.
// Every folder of web/ with a main.ts is a page; its style.css, if it has one, is linked too.
import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";
import { isDraft, publish } from "./publish.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OUT = resolve(process.argv[2] ?? join(ROOT, "dist/web"));
const ASSETS = join(OUT, "assets");
const SHARED_STYLE = "web/shell/style.css";
const COPIED_FILES = {
  _headers: "web/_headers",
  "icon.svg": "web/icon.svg",
  "font-licence.txt": "node_modules/@fontsource/alegreya/LICENSE",
};
const SPECIAL_PAGES: Record<string, string> = { home: "index.html", "not-found": "404.html" };

const exists = (path: string): boolean => existsSync(join(ROOT, path));
const address = (output: string): string => `/${relative(OUT, resolve(ROOT, output)).replaceAll(sep, "/")}`;

function outputOf({ outputs }: Metafile, source: string): string[] {
  return Object.keys(outputs).filter((output) => outputs[output]?.entryPoint === source);
}

/** Scripts and all that they import at once, so that a browser fetches them side by side. */
function withImports({ outputs }: Metafile, scripts: string[]): string[] {
  const found = new Set(scripts);
  for (const script of found) {
    for (const { path, kind } of outputs[script]?.imports ?? []) {
      if (kind === "import-statement") found.add(path);
    }
  }
  return [...found];
}

function headOf(meta: Metafile, page: string): string {
  const styles = [SHARED_STYLE, `web/${page}/style.css`].flatMap((source) => outputOf(meta, source));
  const [main, ...imports] = withImports(meta, outputOf(meta, `web/${page}/main.ts`)).map(address);
  return [
    ...styles.map((style) => `<link rel="stylesheet" href="${address(style)}">`),
    ...imports.map((script) => `<link rel="modulepreload" href="${script}">`),
    `<script type="module" src="${main}"></script>`,
  ].join("\n    ");
}

const pages = (await readdir(join(ROOT, "web"))).filter((folder) => exists(`web/${folder}/main.ts`));
const sources = pages.flatMap((page) => [`web/${page}/main.ts`, `web/${page}/style.css`]).filter(exists);

const { metafile, outputFiles } = await build({
  absWorkingDir: ROOT,
  entryPoints: [SHARED_STYLE, ...sources],
  outdir: ASSETS,
  publicPath: "/assets",
  entryNames: "[dir]-[hash]",
  chunkNames: "[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".svg": "file", ".woff2": "file" },
  bundle: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
  minify: true,
  metafile: true,
  write: false,
});

// Assets first and stale ones last: a page never names a file that is not there.
await Promise.all(outputFiles.map(({ path, contents }) => publish(path, contents)));
const template = await readFile(join(ROOT, "web/shell/page.html"), "utf8");
for (const page of pages) {
  const html = template.replace("<!-- assets -->", headOf(metafile, page));
  await publish(join(OUT, SPECIAL_PAGES[page] ?? `${page}/index.html`), html);
}
for (const [name, source] of Object.entries(COPIED_FILES)) {
  await publish(join(OUT, name), await readFile(join(ROOT, source)));
}

const current = new Set(outputFiles.map(({ path }) => path));
for (const name of await readdir(ASSETS)) {
  const path = join(ASSETS, name);
  if (!current.has(path) && !isDraft(name)) await rm(path, { force: true, recursive: true });
}
