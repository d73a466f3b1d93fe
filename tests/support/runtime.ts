import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";

export const ROOT = join(import.meta.dirname, "../..");

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "sobremesa-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** The API alone on Miniflare, on loopback: no pages, and no limit on new matches. */
export async function startRuntime(folder, { entry = "worker/index.ts", port = 0, plugins = [] } = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    external: ["cloudflare:*"],
    plugins,
    write: false,
  });
  const miniflare = new Miniflare({
    name: "sobremesa",
    modules: [{ type: "ESModule", path: "index.js", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-26",
    durableObjects: { MATCHES: { className: "MatchObject", useSQLite: true } },
    kvNamespaces: ["LOG"],
    defaultPersistRoot: folder,
    host: "127.0.0.1",
    port,
    cf: false,
  });
  return { miniflare, origin: (await miniflare.ready).origin };
}

/** Runs `use` on a runtime of its own, and leaves nothing behind. */
export async function withRuntime(settings, use) {
  const folder = scratchFolder();
  const runtime = await startRuntime(folder.path, settings);
  try {
    return await use(runtime);
  } finally {
    await runtime.miniflare.dispose();
    folder.remove();
  }
}
