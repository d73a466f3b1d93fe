import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { ASSETS, type Assets, addAsset, ROOT } from "./files.ts";

const targets = browserslistToTargets(Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(" ")));

/** Bundles a style sheet with its pictures and fonts, lowers it, and gives its address. */
export async function buildStyle(source: string, assets: Assets): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [source],
    outdir: ASSETS,
    publicPath: ASSETS,
    loader: { ".svg": "file", ".woff2": "file" },
    legalComments: "inline",
    bundle: true,
    write: false,
  });
  let address = "";
  for (const { path, contents } of outputFiles) {
    if (path.endsWith(".css")) {
      const { code } = transform({ filename: source, code: contents, targets, minify: true });
      address = addAsset(assets, `${basename(dirname(source))}.css`, code);
    } else {
      assets.set(basename(path), contents);
    }
  }
  return address;
}
