import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { built } from "../support/built.ts";
import { listLackingApis } from "./old-browsers.ts";

/** Builds the site and the Worker in a scratch folder, and serves them on a free loopback port. */
export default async function serve({ provide }) {
  const scratch = await mkdtemp(join(tmpdir(), "sobremesa-browser-"));
  const site = join(scratch, "web");
  const scriptPath = join(scratch, "worker.js");
  await cp(await built("web"), site, { recursive: true });
  await build({
    entryPoints: ["worker/index.ts"],
    outfile: scriptPath,
    bundle: true,
    format: "esm",
    external: ["cloudflare:*"],
  });

  const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml", undefined, {
    overrides: { assets: { directory: site } },
  });
  const errors = [];
  const server = new Miniflare({
    ...workerOptions,
    modules: true,
    modulesRoot: scratch,
    scriptPath,
    defaultPersistRoot: join(scratch, "data"),
    host: "127.0.0.1",
    port: 0,
    cf: false,
    structuredWorkerdLogs: true,
    handleStructuredLogs({ level, message }) {
      if (level === "error") errors.push(message);
    },
  });
  provide("lackingApis", listLackingApis());
  provide("site", site);
  provide("origin", (await server.ready).origin);

  return async () => {
    await server.dispose();
    await rm(scratch, { recursive: true, force: true });
    if (errors.length === 0) return;
    // Vitest reports an error in a teardown, but still exits with 0.
    process.exitCode = 1;
    throw new Error(`The Worker failed:\n${errors.join("\n")}`);
  };
}
