// Builds the command, the Worker that it embeds and the library: `tsx scripts/build-cli.ts [FOLDER]`.
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { BuildOptions } from "rolldown";
import { glob } from "tinyglobby";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import { STARTERS } from "../bots/starters/index.ts";
import type { WorkerSettings } from "../local-server/runtime.ts";
import { bundle, FOR_NODE, FOR_WORKERD } from "./bundle.ts";
import { makeNotices } from "./notices.ts";
import { publish } from "./publish.ts";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(process.argv[2] ?? join(root, "dist"));

/** The command, and the processes and the thread that it starts. */
const PROGRAMS = [
  "cli/main.ts",
  "local-server/runtime-process.ts",
  "bots/arena/lane-process.ts",
  "cli/games/review/review-thread.ts",
];
const MINIFIED: BuildOptions = { output: { minify: true } };

/** Every file that has gone into a bundle. */
const bundled: string[] = [];

async function write(path: string, source: string, options?: BuildOptions, mode?: number): Promise<void> {
  const { code, moduleIds } = await bundle(source, options);
  bundled.push(...moduleIds);
  await publish(join(dist, path), code, mode);
}

const config = unstable_readConfig({ config: join(root, "wrangler.toml") });
// Wrangler wants an assets folder that exists. The real one is named when the runtime starts.
const { workerOptions } = unstable_getMiniflareWorkerOptions(config, undefined, {
  overrides: { assets: { directory: join(root, "scripts") } },
});
const { compatibilityDate, compatibilityFlags, durableObjects, kvNamespaces, ratelimits } = workerOptions;
const settings: WorkerSettings = {
  compatibilityDate,
  compatibilityFlags,
  durableObjects,
  kvNamespaces,
  ratelimits,
  // Not `workerOptions.bindings`, which would ship the secrets in `.dev.vars`.
  bindings: config.vars,
  assets: { ...workerOptions.assets, directory: "" },
};

const copied = await glob(["hand-ins/java/*", "marking/harness/*", "exercises/**"], { cwd: root });

await Promise.all([
  ...copied.map(async (path) => publish(join(dist, path), await readFile(join(root, path)))),
  ...Object.values(STARTERS).map(async ({ file }) =>
    publish(join(dist, "starters", file), await readFile(join(root, "bots/starters", file))),
  ),
  publish(join(dist, "worker/settings.json"), JSON.stringify(settings, null, 2)),
  write("worker/index.js", config.main as string, { ...FOR_WORKERD, ...MINIFIED }),
  ...PROGRAMS.map((source) =>
    write(`cli/${basename(source, ".ts")}.js`, source, { ...FOR_NODE, ...MINIFIED }, 0o755),
  ),
  // Not minified, since other people's stack traces lead here.
  write("library/battleship.js", "library/battleship.ts"),
  write("library/client.js", "library/client.ts"),
  write("library/client-node.js", "library/client.ts", {
    ...FOR_NODE,
    // Node has no global WebSocket before version 22.
    transform: { ...FOR_NODE.transform, inject: { WebSocket: ["ws", "WebSocket"] } },
  }),
]);
await publish(join(dist, "NOTICES.txt"), makeNotices(bundled));
