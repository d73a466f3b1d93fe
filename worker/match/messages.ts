import * as z from "zod";
import { parseInput } from "../../engine/input.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { MAX_KEY_LENGTH, MAX_MESSAGE_BYTES } from "./limits.ts";
import { MALFORMED_JSON, TOO_LARGE } from "./refusals.ts";

export const keySchema = z.string().min(1).max(MAX_KEY_LENGTH);
const seqSchema = z.int().min(0);

export const moveRequestSchema = z.strictObject({
  // Only the match knows its game, so the match checks the rest.
  move: z.looseObject({ type: z.string() }),
  key: keySchema.optional().describe("A move sent again under the same key is not applied again."),
  seq: seqSchema.optional().describe("Refuse the move unless this is the match's last event."),
});

export const helloSchema = z.strictObject({
  type: z.literal("hello"),
  token: z.string().optional().describe("Left out, the socket watches."),
  after: seqSchema.optional().describe("The last event that the client has."),
});

const clientMessageSchema = z.discriminatedUnion("type", [
  helloSchema,
  moveRequestSchema.extend({ type: z.literal("move") }),
]);

/** The key comes back even from a message that is refused, so that the sender can tell which one was. */
export function readMessage(data: string | ArrayBuffer): {
  message: Outcome<z.infer<typeof clientMessageSchema>>;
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
  return { message: parseInput(clientMessageSchema, json), key: keySchema.safeParse(json?.key).data };
}
