import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { bundle, FOR_WORKERD } from "../../scripts/bundle.ts";
import { built } from "../support/built.ts";
import { listLackingApis } from "./old-browsers.ts";

/** The runtime reports an answer that it could not write, and pages give up on requests on purpose. */
const CLIENT_HUNG_UP = /disconnected: ::write\(.*Broken pipe/;

/**
 * Serves the site and the Worker on free loopback ports. Files that run at the same time each have
 * a server, since they would meet in its log and in its quick match.
 */
export default async function serve({ config, provide }) {
  const scratch = await mkdtemp(join(tmpdir(), "sobremesa-browser-"));
  const site = join(scratch, "web");
  const scriptPath = join(scratch, "worker.js");
  await cp(await built("web"), site, { recursive: true });
  await writeFile(scriptPath, (await bundle("worker/index.ts", FOR_WORKERD)).code);

  const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml", undefined, {
    overrides: { assets: { directory: site } },
  });
  const errors = [];
  const servers = Array.from(
    { length: config.maxWorkers },
    (_, lane) =>
      new Miniflare({
        ...workerOptions,
        modules: true,
        modulesRoot: scratch,
        scriptPath,
        defaultPersistRoot: join(scratch, `data-${lane}`),
        host: "127.0.0.1",
        port: 0,
        cf: false,
        structuredWorkerdLogs: true,
        handleStructuredLogs({ level, message }) {
          if (level === "error" && !CLIENT_HUNG_UP.test(message)) errors.push(message);
        },
      }),
  );
  provide("lackingApis", listLackingApis());
  provide("site", site);
  provide("origins", await Promise.all(servers.map(async ({ ready }) => (await ready).origin)));

  return async () => {
    await Promise.all(servers.map((server) => server.dispose()));
    await rm(scratch, { recursive: true, force: true });
    if (errors.length === 0) return;
    // Vitest reports an error in a teardown, but still exits with 0.
    process.exitCode = 1;
    throw new Error(`The Worker failed:\n${errors.join("\n")}`);
  };
}
