import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Plugin } from "rolldown";
import { LANGS, type Lang } from "../../words/language.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { ASSETS, type Assets, addAsset, ROOT } from "./files.ts";
import { oneLanguage } from "./one-language.ts";

/** Large, loaded on demand and the same in every language, so each is bundled once. */
const SHARED = ["web/match/rules.ts", "web/bots/code-mirror.ts"];

/** A hash does not compress, and a page's scripts name each other some fifty times. */
const FILE_NAME = "[name]-[hash:6].js";

/** Every file that has gone into a script. */
export const bundled = new Set<string>();

/** Bundles a script as it is written, lowers it, and gives its address. */
export async function buildScript(source: string, assets: Assets, options?: BuildOptions): Promise<string> {
  const { output } = await build({
    cwd: ROOT,
    input: source,
    transform: { target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("")) },
    // Pages share modules, so what one page loads on demand another may have from the start.
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    write: false,
    ...options,
    output: {
      minify: true,
      comments: false,
      entryFileNames: FILE_NAME,
      chunkFileNames: FILE_NAME,
      generatedCode: { symbols: false },
      ...options?.output,
    },
  });
  for (const file of output) assets.set(file.fileName, file.type === "chunk" ? file.code : file.source);
  for (const id of output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))) bundled.add(id);
  return `${ASSETS}/${output[0].fileName}`;
}

/**
 * Gives the function that bundles a page's script in each language. A page is bundled alone, and
 * all that it needs at first is packed together, because many small files compress far worse.
 */
export async function pageBundler(assets: Assets): Promise<(source: string) => Promise<[Lang, string][]>> {
  const shared = await Promise.all(
    SHARED.map(async (path) => prebuilt(path, await buildScript(path, assets))),
  );
  const served = servedFiles(assets);
  const bundle = async (source: string, lang: Lang): Promise<[Lang, string]> => [
    lang,
    await buildScript(source, assets, {
      preserveEntrySignatures: false,
      plugins: [shared, oneLanguage(lang), pictures(assets), workers(assets), texts, served],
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
        `export default "${await buildScript(path.replace(suffix, ""), assets, { plugins: [texts], output: { format: "iife" } })}";`,
    },
  };
}

/** Importing `FILE?text` gives its contents. */
const texts: Plugin = {
  name: "texts",
  load: {
    filter: { id: /\?text$/ },
    async handler(id) {
      const text = await readFile(id.replace(/\?text$/, ""), "utf8");
      return { code: text.replaceAll("\r\n", "\n"), moduleType: "text" };
    },
  },
};

/** Importing `PACKAGE/FILE?file` serves it as it is. It may be large, so it is read once for all languages. */
function servedFiles(assets: Assets): Plugin {
  const suffix = /\?file$/;
  const modules = new Map<string, string>();
  const serve = (path: string): string => {
    const bytes = readFileSync(path);
    const file = { name: basename(path), address: addAsset(assets, path, bytes), size: bytes.length };
    return `export default ${JSON.stringify(file)};`;
  };
  return {
    name: "served-files",
    resolveId: {
      filter: { id: suffix },
      handler: (name) => `${fileURLToPath(import.meta.resolve(name.replace(suffix, "")))}?file`,
    },
    load: {
      filter: { id: suffix },
      handler(id) {
        const code = modules.get(id) ?? serve(id.replace(suffix, ""));
        modules.set(id, code);
        return { code, moduleType: "js" };
      },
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
