import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { browserslistToTargets, bundleAsync } from "lightningcss";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { type Assets, addAsset, ROOT } from "./files.ts";

const targets = browserslistToTargets(Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(" ")));

/** Bundles a style sheet with its pictures and fonts, lowers it, and gives its address. */
export async function buildStyle(source: string, assets: Assets): Promise<string> {
  const { code } = await bundleAsync({
    filename: join(ROOT, source),
    resolver: { read: (sheet) => readSheet(sheet, assets) },
    targets,
    minify: true,
  });
  return addAsset(assets, `${basename(dirname(source))}.css`, code);
}

/**
 * A sheet, with each file that it names added to the assets and named by its address. Lightning CSS can
 * list such files, but refuses to in a custom property, where the icons are.
 */
function readSheet(sheet: string, assets: Assets): string {
  return readFileSync(sheet, "utf8").replace(/url\("([^"]+\.(?:svg|woff2))"\)/g, (_, name: string) => {
    const path = createRequire(sheet).resolve(name);
    return `url("${addAsset(assets, path, readFileSync(path))}")`;
  });
}
