// What one caller may do in a minute. The figures are in wrangler.toml.
import type { Context, MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import type { Api } from "./guards.ts";
import { RefusalError } from "./problems.ts";
import {
  TOO_MANY_CODES,
  TOO_MANY_MATCHES,
  TOO_MANY_NAMES,
  TOO_MANY_PASSES,
  TOO_MANY_PLAYERS,
} from "./refusals.ts";

const REFUSALS = {
  NEW_MATCHES: TOO_MANY_MATCHES,
  NEW_PLAYERS: TOO_MANY_PLAYERS,
  NEW_NAMES: TOO_MANY_NAMES,
  NEW_PASSES: TOO_MANY_PASSES,
  WRONG_CODES: TOO_MANY_CODES,
};

export type Allowance = keyof typeof REFUSALS;

/** Spends one from the caller's allowance, or refuses. Without the binding there is no limit. */
export async function limit(c: Context<Api>, allowance: Allowance, caller = addressOf(c)): Promise<void> {
  const verdict = await c.env[allowance]?.limit({ key: caller });
  if (verdict?.success === false) throw new RefusalError(REFUSALS[allowance]);
}

/** An IPv4 address, or the /64 of an IPv6 one: a single device may use any address in it. */
function addressOf(c: Context): string {
  const given = c.req.header("cf-connecting-ip") ?? "";
  if (!ipaddr.IPv6.isValid(given)) return given;
  const address = ipaddr.process(given);
  return String(address.kind() === "ipv4" ? address : ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`));
}

const MAX_PROVEN_CODES = 4096;

/** Each caller with a code that has opened a room for it, oldest first. To lose one costs it one more try. */
const provenCodes = new Set<string>();

/**
 * Slows the guessing of a path's `:code`. A try is paid for before the room is asked, since a limit
 * that refused only wrong codes would still tell which are right. Once a code has worked it is free.
 */
export const limitGuesses: MiddlewareHandler<Api> = async (c, next) => {
  const attempt = `${addressOf(c)} ${c.req.param("code")}`;
  if (!provenCodes.has(attempt)) await limit(c, "WRONG_CODES");
  await next();
  if (c.res.status >= 400) return;
  provenCodes.add(attempt);
  const [oldest = ""] = provenCodes;
  if (provenCodes.size > MAX_PROVEN_CODES) provenCodes.delete(oldest);
};
