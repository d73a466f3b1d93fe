// The shapes that cross the wire. Each is written once, as a schema, and a game's own parts are added to its type.
import * as z from "zod";
import type { Game, GameTypes, MatchEvent, Result } from "../../engine/game.ts";
import { seatSchema } from "../../engine/input.ts";
import { eventSchemaFor, resultSchemaFor } from "../../engine/record.ts";
import type { GameName } from "../../games/registry.ts";
import { MAX_KEY_LENGTH } from "./limits.ts";

export const keySchema = z.string().min(1).max(MAX_KEY_LENGTH);
export const makerKeySchema = keySchema
  .optional()
  .describe("A random secret of your own. Sent again, it gets the same thing and the same token.");
const seqSchema = z.int().min(0);

const seriesSchema = z
  .object({
    number: z.int().describe("Which match of the series this is, from 1."),
    wins: z.tuple([z.int(), z.int()]).describe("This match counts once it has ended."),
  })
  .meta({ id: "Series" });

export type Series = z.infer<typeof seriesSchema>;

export const playerSchema = z
  .object({
    name: z.string().nullable(),
    bot: z.literal(true).optional().describe("A program plays as this player."),
  })
  .meta({ id: "Player" });

export type Player = z.infer<typeof playerSchema>;

const seatedPlayerSchema = z.union([playerSchema, z.null()]);

const matchSchema = z.object({
  id: z.string(),
  status: z.enum(["waiting", "playing", "ended"]),
  seat: seatSchema.nullable().describe("The caller's seat, or null for a spectator."),
  turn: seatSchema.nullable(),
  deadline: z.iso.datetime().nullable(),
  held: z
    .enum(["first-turn", "absent", "paused"])
    .optional()
    .describe(
      "Why the clock stands still: a seat has yet to come to its first turn, both are absent, or the room is paused.",
    ),
  seq: z.int().describe("The number of the last event."),
  commitment: z.string().describe("The SHA-256 of the seed, in hex."),
  practice: z.boolean(),
  series: seriesSchema,
  rematch: z
    .object({ id: z.string(), asked: z.array(seatSchema) })
    .nullable()
    .describe("The next match of the series, once a seat has asked for it."),
  players: z
    .tuple([seatedPlayerSchema, seatedPlayerSchema])
    .describe("By seat. Null for the CPU, a free seat and a caller with no player."),
  isRematch: z.literal(true).optional(),
  holdWhenAway: z.literal(true).optional(),
  pairedBy: z
    .enum(["quick-match", "room"])
    .optional()
    .describe("Absent against the CPU, by invite and in a rematch."),
  room: z.string().optional().describe("The code of the room that made this match. Only its seats see it."),
});

/** A match in a player's list. */
export const summarySchema = matchSchema
  .pick({ id: true, status: true, turn: true, deadline: true, practice: true, pairedBy: true, room: true })
  .extend({
    game: z.string(),
    seat: seatSchema,
    options: z.looseObject({}) as z.ZodType<object>,
    result: z.object({ winner: seatSchema.nullable(), reason: z.string() }).nullable(),
    startedAt: z.iso.datetime(),
    endedAt: z.iso.datetime().nullable(),
    score: z
      .tuple([z.int(), z.int()])
      .nullable()
      .describe("By seat: hits in Battleship, hands in Set i mig."),
    opponent: seatedPlayerSchema,
  })
  .meta({ id: "MatchSummary" });

export type MatchSummary = z.infer<typeof summarySchema> & { game: GameName };

/** A match as one viewer sees it. */
export interface Match<T extends GameTypes = GameTypes> extends z.infer<typeof matchSchema> {
  game: T["name"] & GameName;
  options: T["options"];
  result: Result<T["reason"]> | null;
  view: T["view"];
}

export interface Update<T extends GameTypes = GameTypes> {
  match: Match<T>;
  events: MatchEvent<T>[];
}

export function updateSchemaFor(game: Game, name: GameName): z.ZodType<Update> {
  const { options, view } = game.schemas;
  return z.object({
    match: matchSchema.extend({
      game: z.literal(name),
      options,
      result: resultSchemaFor(game).nullable(),
      view,
    }),
    events: z.array(eventSchemaFor(game)),
  });
}

export const seatSecretsSchema = z.object({
  token: z.string(),
  invite: z.string().optional().describe("For the friend's seat."),
});

/** The update that gives the caller a seat. */
export type Seated<T extends GameTypes = GameTypes> = Update<T> & z.infer<typeof seatSecretsSchema>;

export const moveRequestSchema = z.strictObject({
  // Only the match knows its game, so the match checks the rest.
  move: z.looseObject({ type: z.string() }),
  key: keySchema.optional().describe("A move sent again under the same key is not applied again."),
  seq: seqSchema.optional().describe("Refuse the move unless this is the match's last event."),
});

export interface MoveRequest<T extends GameTypes = GameTypes>
  extends Omit<z.infer<typeof moveRequestSchema>, "move"> {
  move: T["move"];
}

export const helloSchema = z.strictObject({
  type: z.literal("hello"),
  token: z.string().optional().describe("Left out, the socket watches."),
  after: seqSchema.optional().describe("The last event that the client has."),
  brief: z.boolean().optional().describe("After the first update, a `patch` may come in place of one."),
});

export type Hello = z.infer<typeof helloSchema>;

export type ClientMessage<T extends GameTypes = GameTypes> = Hello | ({ type: "move" } & MoveRequest<T>);

/** How much of a tournament the site's limit for a room allows. */
export const fitsSchema = z
  .object({
    matches: z.int().describe("About how many, in all."),
    rounds: z.int().nullable().describe("The most, with the members that it has. Null in an arena."),
    members: z.int().describe("The most with whom it can start, with all its rounds."),
  })
  .meta({ id: "Fits" });
export type Fits = z.infer<typeof fitsSchema>;

const shortageSchema = z.object({
  allowance: z
    .enum([
      "rows_written",
      "rows_read",
      "requests",
      "duration",
      "kv_reads",
      "kv_lists",
      "spending",
      "storage",
    ])
    .describe("For a 503: what the server has run out of."),
  until: z.iso.datetime().optional().describe("When that allowance returns, if it does by itself."),
  retryAfter: z.int().describe("With `allowance`: the seconds to wait, as in Retry-After."),
});

export type Shortage = z.infer<typeof shortageSchema>;
export type Allowance = Shortage["allowance"];

/** RFC 9457 problem details. */
export const problemSchema = z.object({
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string().describe("Names the cause, in the language of `?lang=` or Accept-Language."),
  field: z
    .object({ path: z.array(z.union([z.string(), z.int()])), fault: z.string() })
    .optional()
    .describe("For an `invalid` value: the keys that lead to it, and its fault in a player's words."),
  fits: fitsSchema.optional().describe("For `room_over_limit`."),
  ...shortageSchema.partial().shape,
});

export type Problem = z.infer<typeof problemSchema>;

export const presenceSchema = z.object({
  connected: z.tuple([z.boolean(), z.boolean()]),
  spectators: z.int(),
  now: z.iso.datetime().describe("The server's time, for a countdown on a device whose clock is wrong."),
});

export type Presence = z.infer<typeof presenceSchema>;

/** What reading a match gives: all that a socket would have said. */
export type Reading<T extends GameTypes = GameTypes> = Update<T> & { presence: Presence; invite?: string };

export const patchSchema = z
  .array(z.object({ op: z.literal("replace"), path: z.string(), value: z.unknown() }))
  .describe("A JSON Patch (RFC 6902) to the match as this socket last told it.");

export type Patch = z.infer<typeof patchSchema>;

export type ServerMessage<T extends GameTypes = GameTypes> =
  | ({ type: "update"; key?: string } & Update<T>)
  | { type: "patch"; patch: Patch; events: MatchEvent<T>[]; key?: string }
  | { type: "problem"; problem: Problem; key?: string }
  | ({ type: "presence" } & Presence);
