import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

/** Builds the site and the Worker in a scratch folder, and serves them on a free loopback port. */
export default async function serve({ provide }) {
  const scratch = await mkdtemp(join(tmpdir(), "sobremesa-browser-"));
  const site = join(scratch, "web");
  const scriptPath = join(scratch, "worker.js");
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build-web.ts", site], { stdio: "inherit" });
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
  const server = new Miniflare({
    ...workerOptions,
    modules: true,
    modulesRoot: scratch,
    scriptPath,
    defaultPersistRoot: join(scratch, "data"),
    host: "127.0.0.1",
    port: 0,
    cf: false,
  });
  provide("origin", (await server.ready).origin);

  return async () => {
    await server.dispose();
    await rm(scratch, { recursive: true, force: true });
  };
}
