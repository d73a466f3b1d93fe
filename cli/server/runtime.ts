import { createWriteStream, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { Miniflare, type WorkerOptions } from "miniflare";
import { LOOPBACK, type RuntimePlan, variablesIn } from "./plan.ts";

/** What the build takes from `wrangler.toml`. */
export type WorkerSettings = Pick<
  WorkerOptions,
  | "compatibilityDate"
  | "compatibilityFlags"
  | "durableObjects"
  | "kvNamespaces"
  | "ratelimits"
  | "bindings"
  | "assets"
>;

/** Runs the real Worker on the data folder. It never gets ready if the folder's port is taken. */
export function createRuntime(
  { dist, folder, port, instance }: RuntimePlan,
  env: NodeJS.ProcessEnv,
): Miniflare {
  const worker = join(dist, "worker");
  const settings: WorkerSettings = JSON.parse(readFileSync(join(worker, "settings.json"), "utf8"));
  return new Miniflare({
    ...settings,
    // The stored matches are filed under this name.
    name: "sobremesa",
    modules: [{ type: "ESModule", path: join(worker, "index.js") }],
    modulesRoot: worker,
    assets: { ...settings.assets, directory: join(dist, "web") },
    bindings: { ...settings.bindings, ...variablesIn(env), INSTANCE: instance },
    defaultPersistRoot: join(folder, "server"),
    host: LOOPBACK,
    port,
    cf: false,
    handleRuntimeStdio(...outputs: Readable[]): void {
      for (const output of outputs) {
        output.pipe(createWriteStream(join(folder, "server-errors.log"), { flags: "a" }));
      }
    },
  });
}
