import * as z from "zod";
import type { Game, GameTypes } from "../../engine/game.ts";
import { parseInput } from "../../engine/input.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../../games/registry.ts";
import { MAX_MESSAGE_BYTES } from "../protocol/limits.ts";
import { helloSchema, keySchema, moveRequestSchema } from "../protocol/match.ts";
import { MALFORMED_JSON, TOO_LARGE } from "../protocol/match-refusals.ts";

// Every move passes through these, so they are compiled, which a Worker may do only as it starts.
export const clientMessageSchema = z.compile(
  z.discriminatedUnion("type", [helloSchema, moveRequestSchema.extend({ type: z.literal("move") })]),
);
const sentKeySchema = z.compile(keySchema.optional());
const moveSchemas = new Map(GAME_NAMES.map((name) => [name, z.compile(gameNamed(name).schemas.move)]));

export function readMove(game: GameName, sent: unknown): Outcome<GameTypes["move"]> {
  return parseInput(moveSchemas.get(game) as Game["schemas"]["move"], sent, "move");
}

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
  return { message: parseInput(schema, json), key: sentKeySchema.safeParse(json?.key).data };
}

function isTooLarge(data: string | ArrayBuffer): boolean {
  if (typeof data !== "string") return data.byteLength > MAX_MESSAGE_BYTES;
  // A unit of text takes three bytes at most, so an ordinary move need not be encoded to be measured.
  return 3 * data.length > MAX_MESSAGE_BYTES && new TextEncoder().encode(data).byteLength > MAX_MESSAGE_BYTES;
}
