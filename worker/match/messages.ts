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
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  if (bytes.byteLength > MAX_MESSAGE_BYTES) return { message: TOO_LARGE };
  let json: { key?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return { message: MALFORMED_JSON };
  }
  return { message: parseInput(schema, json), key: keySchema.safeParse(json?.key).data };
}
