import * as z from "zod";
import { parseInput } from "../../engine/input.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { helloSchema, keySchema, moveRequestSchema } from "./protocol.ts";
import { MALFORMED_JSON, TOO_LARGE } from "./refusals.ts";

export const clientMessageSchema = z.discriminatedUnion("type", [
  helloSchema,
  moveRequestSchema.extend({ type: z.literal("move") }),
]);

/** The key comes back even from a message that is refused, so that the sender can tell which one was. */
export function readMessage<Message>(
  schema: z.ZodType<Message>,
  data: string | ArrayBuffer,
): {
  message: Outcome<Message>;
  key?: string;
} {
  if (isTooLarge(data)) return { message: TOO_LARGE };
  let json: { key?: unknown } | null;
  try {
    json = JSON.parse(typeof data === "string" ? data : new TextDecoder().decode(data));
  } catch {
    return { message: MALFORMED_JSON };
  }
  return { message: parseInput(schema, json), key: keySchema.safeParse(json?.key).data };
}

function isTooLarge(data: string | ArrayBuffer): boolean {
  if (typeof data !== "string") return data.byteLength > MAX_MESSAGE_BYTES;
  // A unit of text takes three bytes at most, so an ordinary move need not be encoded to be measured.
  return 3 * data.length > MAX_MESSAGE_BYTES && new TextEncoder().encode(data).byteLength > MAX_MESSAGE_BYTES;
}
