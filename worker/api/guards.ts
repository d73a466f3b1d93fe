import type { Context, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { Env } from "./env.ts";
import { RefusalError } from "./problems.ts";
import { ORIGIN_NOT_ALLOWED } from "./refusals.ts";

export type Api = { Bindings: Env };

const allowCors = cors({
  origin: (origin) => origin,
  exposeHeaders: ["link", "retry-after"],
  maxAge: 86_400,
});

/** CORS alone would only hide the answer, and does not cover sockets, so other origins are refused. */
export const guardOrigin: MiddlewareHandler<Api> = (c, next) => {
  const origin = c.req.header("origin");
  // Hosts and not whole origins, because a proxy in front may have ended the TLS.
  if (origin === undefined || hostOf(origin) === hostOf(c.req.url)) return next();
  const listed = (c.env.ALLOWED_ORIGINS ?? "").toLowerCase().split(/[\s,]+/);
  if (listed.some((entry) => entry === "*" || entry.replace(/\/$/, "") === origin)) return allowCors(c, next);
  throw new RefusalError(ORIGIN_NOT_ALLOWED);
};

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).host : undefined;
}

/** A header that is not a Bearer token gives one that matches nothing, not a spectator. */
export function bearerToken(c: Context): string | undefined {
  const header = c.req.header("authorization");
  return header === undefined ? undefined : (/^bearer\s+(.*)$/i.exec(header)?.[1] ?? "");
}
