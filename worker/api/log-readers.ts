// Who may read the log of all matches. It lists their ids, and an id leads to the players' names.
import type { Context } from "hono";
import { sha256Hex } from "../../engine/chance.ts";
import { type Api, bearerToken } from "./guards.ts";

const LOOPBACK_ADDRESSES = ["127.0.0.1", "::1", "::ffff:127.0.0.1"];
const LOOPBACK_HOSTS = ["127.0.0.1", "[::1]", "localhost"];
/** What proxies, tunnels and Cloudflare add to a request that they pass on. */
const RELAY_HEADER = /forwarded|(real|client)-?ip$|^(via|cdn-loop|cf-ray)$/;

/** A secret is asked of the server's own computer too, so that it also guards against a tunnel that leaves no trace. */
export function mayReadLog(c: Context<Api>): boolean {
  // A variable in wrangler.toml may be a boolean.
  if (`${c.env.PUBLIC_LOG}`.trim().toLowerCase() === "true") return true;
  const secret = c.env.LOG_SECRET?.trim();
  // Hashes are compared, so the time taken says nothing of the secret.
  return secret ? sha256Hex(bearerToken(c) ?? "") === sha256Hex(secret) : isFromOwnComputer(c.req.raw);
}

/**
 * Cloudflare and `serve` write the address themselves. A proxy on this computer has the same one, and so has a
 * foreign page in its browser, so those are told by the host that they ask for and the headers that they add.
 */
function isFromOwnComputer({ url, headers }: Request): boolean {
  const { hostname, origin } = new URL(url);
  return (
    LOOPBACK_ADDRESSES.includes(headers.get("cf-connecting-ip") ?? "") &&
    LOOPBACK_HOSTS.includes(hostname) &&
    (headers.get("origin") ?? origin) === origin &&
    ![...headers.keys()].some((name) => RELAY_HEADER.test(name))
  );
}
