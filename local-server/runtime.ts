import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Miniflare, type Request, Response, type WorkerOptions } from "miniflare";
import { capacityHere, LiveObjects } from "./live-objects.ts";
import { LOOPBACK, type RuntimePlan, variablesIn } from "./plan.ts";
import { RuntimeOutput } from "./runtime-output.ts";

/** The stored objects are filed under this name. */
const WORKER_NAME = "sobremesa";
const PULSE_MS = 1000;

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

export function storageIn(folder: string): string {
  return join(folder, "server");
}

/** Runs the real Worker on the data folder. It never gets ready if the folder's port is taken. */
export function createRuntime(
  { dist, folder, port, instance }: RuntimePlan,
  env: NodeJS.ProcessEnv,
  output = new RuntimeOutput(folder, () => {}),
): Miniflare {
  const worker = join(dist, "worker");
  const settings: WorkerSettings = JSON.parse(readFileSync(join(worker, "settings.json"), "utf8"));
  const storage = storageIn(folder);
  const namespaces = Object.values(settings.durableObjects as Record<string, { className: string }>).map(
    ({ className }) => join(storage, "do", `${WORKER_NAME}-${className}`),
  );
  const capacity = capacityHere();
  // The log's object is live whenever a match is, and should take the place of none.
  const objects = new LiveObjects(folder, namespaces, capacity + 1);

  /** The other end of `worker/durable/supervisor.ts`. */
  const answerWorker = ({ url, method }: Request): Response => {
    if (url.endsWith("/disk-is-full")) return Response.json(objects.diskIsFull());
    const id = /\/objects\/(\w+)$/.exec(url)?.[1];
    if (id === undefined) return Response.json(capacity);
    const admission = objects.admit(id, method === "PUT");
    if (admission === "disk_full") output.report({ kind: "disk full" });
    return Response.json(admission);
  };

  return new Miniflare({
    ...settings,
    name: WORKER_NAME,
    modules: [{ type: "ESModule", path: join(worker, "index.js") }],
    modulesRoot: worker,
    assets: { ...settings.assets, directory: join(dist, "web") },
    bindings: {
      ...settings.bindings,
      ROWS_A_ROOM: "unlimited",
      ...variablesIn(env),
      INSTANCE: instance,
      SUPERVISOR_PID: process.pid,
    },
    serviceBindings: { SUPERVISOR: answerWorker },
    defaultPersistRoot: storage,
    host: LOOPBACK,
    port,
    cf: false,
    handleRuntimeStdio: output.follow.bind(output),
  });
}

/** A gap in these calls tells the Worker that the computer slept, so that it charges the time to nobody. */
export async function keepPulse(runtime: Miniflare): Promise<never> {
  for (;;) {
    await runtime
      .dispatchFetch(`http://${LOOPBACK}/api/server`, { headers: { "sobremesa-pulse": "1" } })
      .then((answer) => answer.text())
      // A runtime that has died is dealt with where its output ends.
      .catch(() => {});
    await sleep(PULSE_MS, undefined, { ref: false });
  }
}
