// Builds the command, the Worker that it embeds and the library: `tsx scripts/build-cli.ts [FOLDER]`.
import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import { STARTERS } from "../bots/starters/index.ts";
import type { WorkerSettings } from "../local-server/runtime.ts";
import { makeNotices } from "./notices.ts";
import { publish } from "./publish.ts";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(process.argv[2] ?? join(root, "dist"));

/** Every file that has gone into a bundle. */
const bundled: string[] = [];

async function bundle(options: BuildOptions, mode?: number): Promise<void> {
  const { outputFiles, metafile } = await build({
    minify: true,
    ...options,
    bundle: true,
    format: "esm",
    write: false,
    absWorkingDir: root,
    metafile: true,
  });
  bundled.push(...Object.keys(metafile.inputs));
  await Promise.all(outputFiles.map(({ path, text }) => publish(path, text, mode)));
}

const FOR_NODE: BuildOptions = {
  platform: "node",
  target: "node20",
  // The CommonJS libraries in a bundle call `require` for Node's own modules, and read `__filename`.
  define: { __filename: "import.meta.filename" },
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
};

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

const markingJava = join(root, "marking/java");

await Promise.all([
  ...(await readdir(markingJava)).map(async (file) =>
    publish(join(dist, "marking", file), await readFile(join(markingJava, file))),
  ),
  ...Object.values(STARTERS).map(async ({ file }) =>
    publish(join(dist, "starters", file), await readFile(join(root, "bots/starters", file))),
  ),
  publish(join(dist, "worker/settings.json"), JSON.stringify(settings, null, 2)),
  bundle({
    entryPoints: [config.main as string],
    outfile: join(dist, "worker/index.js"),
    conditions: ["workerd"],
    external: ["cloudflare:*"],
  }),
  bundle(
    {
      entryPoints: [
        "cli/main.ts",
        "local-server/runtime-process.ts",
        "bots/arena/lane-process.ts",
        "cli/games/review/review-thread.ts",
      ].map((path) => join(root, path)),
      entryNames: "[name]",
      outdir: join(dist, "cli"),
      ...FOR_NODE,
      external: ["miniflare"],
    },
    0o755,
  ),
  // Not minified, since other people's stack traces lead here.
  bundle({
    entryPoints: ["library/client.ts", "library/battleship.ts"],
    outdir: join(dist, "library"),
    minify: false,
  }),
  bundle({
    entryPoints: ["library/client.ts"],
    outfile: join(dist, "library/client-node.js"),
    inject: ["library/web-socket.ts"],
    minify: false,
    ...FOR_NODE,
  }),
]);
await publish(join(dist, "NOTICES.txt"), makeNotices(bundled));
