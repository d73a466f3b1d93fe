import type { MiddlewareHandler } from "hono";
import { MAX_MESSAGE_BYTES } from "../protocol/limits.ts";
import { MALFORMED_JSON, TOO_LARGE } from "../protocol/match-refusals.ts";
import { RefusalError } from "./problems.ts";

/** A longer body is not waited for: it is refused at once, at the price of its connection. */
const MAX_AWAITED_BYTES = 1024 * 1024;

/** `null` for a body that is too large. */
type WithBody = { Variables: { body: Blob | null } };

/**
 * Reads the body before anything can answer. After an answer that leaves one unread, the local runtime
 * hangs up unannounced, and the connection's next request is lost. Behind a proxy that is anybody's.
 */
export const receiveBody: MiddlewareHandler<WithBody> = async (c, next) => {
  const body = await readWhole(c.req.raw).catch(() => {
    // The sender left halfway, which is no fault of the server's.
    throw new RefusalError(MALFORMED_JSON);
  });
  c.set("body", body);
  await next();
};

async function readWhole({ body, headers }: Request): Promise<Blob | null> {
  if (Number(headers.get("content-length")) > MAX_AWAITED_BYTES) return null;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_AWAITED_BYTES) return null;
    chunks.push(chunk);
  }
  return size > MAX_MESSAGE_BYTES ? null : new Blob(chunks);
}

/** Every body is JSON, whatever it is labelled: `curl -d` calls it a form. */
export const guardBody: MiddlewareHandler<WithBody> = (c, next) => {
  const body = c.get("body");
  if (!body) throw new RefusalError(TOO_LARGE);
  c.req.raw = new Request(c.req.raw, { body });
  c.req.raw.headers.set("content-type", "application/json");
  return next();
};
