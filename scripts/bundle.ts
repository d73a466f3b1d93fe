// Bundles all that is not a page: the Worker, the command and the library.
import { type BuildOptions, build, type OutputChunk } from "rolldown";
import { ROOT } from "./web/files.ts";

export const FOR_WORKERD: BuildOptions = {
  resolve: { conditionNames: ["workerd", "browser"] },
  external: /^cloudflare:/,
};

export const FOR_NODE: BuildOptions = {
  platform: "node",
  // The CommonJS libraries in a bundle read `__filename`.
  transform: { target: "node20", define: { __filename: "import.meta.filename" } },
  // The last two are native add-ons that `ws` tries for, and does without.
  external: ["miniflare", "node-sqlite3-wasm", "bufferutil", "utf-8-validate"],
};

/** A module and all that it imports, as one file. */
export async function bundle(input: string, options: BuildOptions = {}): Promise<OutputChunk> {
  const { output } = await build({
    cwd: ROOT,
    input,
    checks: { pluginTimings: false },
    ...options,
    write: false,
    output: { codeSplitting: false, ...options.output },
  });
  return output[0];
}
