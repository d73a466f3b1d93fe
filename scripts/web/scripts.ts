import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "rolldown";
import { LANGS, type Lang } from "../../words/language.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { ASSETS, type Assets, addAsset, ROOT } from "./files.ts";
import { oneLanguage } from "./one-language.ts";

const RULES = "web/match/rules.ts";

/** Every file that has gone into a script. */
export const bundled = new Set<string>();

/** Bundles a script as it is written, lowers it, and gives its address. */
export async function buildScript(source: string, assets: Assets, options?: BuildOptions): Promise<string> {
  const { output } = await build({
    cwd: ROOT,
    input: source,
    transform: { target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("")) },
    checks: { pluginTimings: false },
    write: false,
    ...options,
    output: { minify: true, comments: false, entryFileNames: "[name]-[hash].js", ...options?.output },
  });
  for (const file of output) assets.set(file.fileName, file.type === "chunk" ? file.code : file.source);
  for (const id of output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))) bundled.add(id);
  return `${ASSETS}/${output[0].fileName}`;
}

/**
 * Gives the function that bundles a page's script in each language. A page is bundled alone, and
 * all that it needs at first is packed together, because many small files compress far worse. The
 * rules are large and load on demand, so every page shares one copy.
 */
export async function pageBundler(assets: Assets): Promise<(source: string) => Promise<[Lang, string][]>> {
  const rules = prebuilt(RULES, await buildScript(RULES, assets));
  const bundle = async (source: string, lang: Lang): Promise<[Lang, string]> => [
    lang,
    await buildScript(source, assets, {
      preserveEntrySignatures: false,
      plugins: [rules, oneLanguage(lang), pictures(assets), workers(assets)],
      output: { codeSplitting: { groups: [{ name: "first", tags: ["$initial"] }] } },
    }),
  ];
  return (source) => Promise.all(LANGS.map((lang) => bundle(source, lang)));
}

/** Sends the imports of a module to the address where it already is. */
function prebuilt(source: string, address: string): Plugin {
  return {
    name: "prebuilt",
    resolveId: {
      filter: { id: RegExp(`/${basename(source)}$`) },
      handler: (path, importer = "") =>
        join(importer, "..", path) === join(ROOT, source) ? { id: address, external: "absolute" } : null,
    },
  };
}

/** Importing `NAME.ts?worker` gives the address of that script, bundled alone. */
function workers(assets: Assets): Plugin {
  const suffix = /\?worker$/;
  return {
    name: "workers",
    load: {
      filter: { id: suffix },
      handler: async (path) =>
        `export default "${await buildScript(path.replace(suffix, ""), assets, { output: { format: "iife" } })}";`,
    },
  };
}

/** Importing a picture gives its address. */
function pictures(assets: Assets): Plugin {
  return {
    name: "pictures",
    load: {
      filter: { id: /\.svg$/ },
      handler: async (path) => `export default "${addAsset(assets, path, await readFile(path))}";`,
    },
  };
}
