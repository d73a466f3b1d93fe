import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import type { Plugin } from "rolldown";
import { parse } from "smol-toml";
import { bundle, FOR_WORKERD } from "../../scripts/bundle.ts";

export const ROOT = join(import.meta.dirname, "../..");

/** Read here because loading Wrangler would add a second to every test file. */
const config = parse(readFileSync(join(ROOT, "wrangler.toml"), "utf8")) as unknown as {
  name: string;
  main: string;
  compatibility_date: string;
  durable_objects: { bindings: { name: string; class_name: string }[] };
  kv_namespaces: { binding: string }[];
};

export interface RuntimeSettings {
  entry?: string;
  port?: number;
  plugins?: Plugin[];
  /** What an operator would set. */
  variables?: Record<string, string>;
  /** A folder of built files, which the Worker alone can reach. */
  site?: string;
}

export interface Runtime {
  miniflare: Miniflare;
  origin: string;
}

export function scratchFolder(): { path: string; remove(): void } {
  const path = mkdtempSync(join(tmpdir(), "sobremesa-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** The API alone on Miniflare, on loopback, with the storage of wrangler.toml: no pages, and no limit on rates or rooms. */
export async function startRuntime(
  folder: string,
  { entry = config.main, port = 0, plugins = [], variables, site }: RuntimeSettings = {},
): Promise<Runtime> {
  const { code, exports } = await bundle(entry, { ...FOR_WORKERD, plugins });
  const objects = config.durable_objects.bindings.filter(({ class_name }) => exports.includes(class_name));
  const miniflare = new Miniflare({
    name: config.name,
    modules: [{ type: "ESModule", path: "index.js", contents: code }],
    compatibilityDate: config.compatibility_date,
    durableObjects: Object.fromEntries(
      objects.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    bindings: { ROWS_A_ROOM: "unlimited", ...variables },
    assets: site
      ? {
          directory: site,
          binding: "ASSETS",
          routerConfig: { has_user_worker: true, invoke_user_worker_ahead_of_assets: true },
        }
      : undefined,
    defaultPersistRoot: folder,
    host: "127.0.0.1",
    port,
    cf: false,
  });
  return { miniflare, origin: (await miniflare.ready).origin };
}

/** Runs `use` on a runtime of its own, and leaves nothing behind. */
export async function withRuntime<T>(
  settings: RuntimeSettings,
  use: (runtime: Runtime & { folder: string }) => Promise<T>,
): Promise<T> {
  const folder = scratchFolder();
  const runtime = await startRuntime(folder.path, settings);
  try {
    return await use({ ...runtime, folder: folder.path });
  } finally {
    await runtime.miniflare.dispose();
    folder.remove();
  }
}
