// The shapes of requests and answers, put together from each game's own.
import { z } from "@hono/zod-openapi";
import { FORMAT_REFUSALS } from "../../engine/format.ts";
import type { Game } from "../../engine/game.ts";
import { INPUT_REFUSALS, oneLine } from "../../engine/input.ts";
import { eventSchemaFor, recordSchemaFor } from "../../engine/record.ts";
import { REFEREE_REFUSALS } from "../../engine/refusals.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../../games/registry.ts";
import { OBJECT_REFUSALS } from "../durable/objects.ts";
import type { MatchRequest } from "../match/new-match.ts";
import { MAX_SEED_LENGTH } from "../protocol/limits.ts";
import * as wire from "../protocol/match.ts";
import { keySchema, moveRequestSchema } from "../protocol/match.ts";
import { MATCH_REFUSALS } from "../protocol/match-refusals.ts";
import { type RoomMessage, roomUpdateSchema } from "../protocol/room.ts";
import { ROOM_REFUSALS } from "../protocol/room-refusals.ts";
import { API_REFUSALS } from "./refusals.ts";

/** One schema a game, each named in the document as, say, `SetIMigUpdate`. */
function forEachGame<Schema extends z.ZodType>(
  part: string,
  make: (game: Game, name: GameName) => Schema,
): Schema[] {
  return GAME_NAMES.map((name) => {
    const prefix = name.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
    return make(gameNamed(name), name).meta({ id: prefix + part });
  });
}

export const matchRequestSchema = z.discriminatedUnion(
  "game",
  forEachGame("Request", ({ schemas }, name) =>
    z.strictObject({
      game: z.literal(name),
      options: schemas.options.prefault({}),
      seed: z
        .string()
        .min(1)
        .max(MAX_SEED_LENGTH)
        .check(oneLine)
        .optional()
        .describe("Makes a practice match."),
      holdWhenAway: z.boolean().optional().describe("No clock runs against an empty seat."),
      key: wire.makerKeySchema,
    }),
  ) as unknown as [z.ZodObject],
) as unknown as z.ZodType<MatchRequest & { key?: string }>;

export const joinRequestSchema = z.strictObject({
  invite: z.string().trim(),
  key: keySchema.optional().describe("A secret of your own. Sent again, it gets the same seat again."),
});

export const moveSchema = z.union(GAME_NAMES.map((name) => gameNamed(name).schemas.move));

export const moveBodySchema = moveRequestSchema.extend({
  move: moveRequestSchema.shape.move.meta({
    description: "A move of the match's game.",
    allOf: [{ $ref: "#/components/schemas/Move" }],
  }),
});

export const updateSchema = z.union(forEachGame("Update", wire.updateSchemaFor)).meta({ id: "Update" });
export const readingSchema = updateSchema
  .and(
    z.object({
      presence: wire.presenceSchema,
      invite: z.string().optional().describe("For the token of the player who is waiting for a friend."),
    }),
  )
  .meta({ id: "Reading" });
export const seatedSchema = updateSchema.and(wire.seatSecretsSchema).meta({ id: "Seated" });

export const hintSchema = z.union(forEachGame("Hint", ({ schemas }) => schemas.hint));
export const reviewSchema = z.union(forEachGame("Review", ({ schemas }) => schemas.review));
export const recordSchema = z.union(forEachGame("Record", (game) => recordSchemaFor(game)));

const REFUSAL_CODES = [
  ...[
    INPUT_REFUSALS,
    FORMAT_REFUSALS,
    REFEREE_REFUSALS,
    MATCH_REFUSALS,
    OBJECT_REFUSALS,
    ROOM_REFUSALS,
    API_REFUSALS,
  ],
  ...GAME_NAMES.map((name) => gameNamed(name).refusals),
].flatMap(Object.keys);

export const problemSchema = wire.problemSchema
  .extend({
    code: z.enum([...new Set(REFUSAL_CODES)].sort()).describe("Stable. Later versions may add codes."),
  })
  .meta({ id: "Problem" });

export const clientMessageSchema: z.ZodType<wire.ClientMessage> = z.union([
  wire.helloSchema,
  moveBodySchema.extend({ type: z.literal("move") }),
]);

export const serverMessageSchema: z.ZodType<wire.ServerMessage> = z.union([
  updateSchema.and(z.object({ type: z.literal("update"), key: keySchema.optional() })),
  z.object({
    type: z.literal("patch"),
    patch: wire.patchSchema,
    events: z.array(z.union(GAME_NAMES.map((name) => eventSchemaFor(gameNamed(name))))),
    key: keySchema.optional(),
  }),
  z.object({ type: z.literal("problem"), problem: problemSchema, key: keySchema.optional() }),
  wire.presenceSchema.extend({ type: z.literal("presence") }),
]);

export const roomMessageSchema: z.ZodType<RoomMessage> = z.union([
  roomUpdateSchema,
  z.object({ type: z.literal("problem"), problem: problemSchema }),
]);
