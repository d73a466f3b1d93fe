// Assets answer a POST without reading its body. The runtime then hangs up on the proxy of `wrangler dev`, which
// exits if the request that it loses is for `/`. Wrangler does read what a Worker leaves, but `run_worker_first`
// would make Cloudflare count every page. So in development alone the site lies in a folder, where no address finds it.
import type { MiddlewareHandler } from "hono";
import type { Api } from "./guards.ts";

/** `scripts/stage-site.ts` puts it there. */
const FOLDER = "/dev";

/** Anywhere but under `wrangler dev`, no page's request reaches the Worker. */
export const serveDevPages: MiddlewareHandler<Api> = async (c, next) => {
  if (c.req.path.startsWith("/api/") || !c.env.ASSETS) return next();
  const { url, method, headers } = c.req.raw;
  const address = new URL(url);
  address.pathname = FOLDER + address.pathname;
  const found = await c.env.ASSETS.fetch(address, { method, headers, redirect: "manual" });
  const page = new Response(found.body, found);
  const location = page.headers.get("location");
  if (location) page.headers.set("location", location.slice(FOLDER.length));
  return page;
};
