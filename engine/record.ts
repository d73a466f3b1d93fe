import * as z from "zod";
import { FIRST_FORMAT, FORMAT } from "./format.ts";
import {
  type Game,
  type GameTypes,
  type Kinds,
  type MatchEvent,
  REFEREE_REASONS,
  type Result,
} from "./game.ts";
import { seatSchema } from "./input.ts";
import { type Played, REFEREE_MOVES, type Terms } from "./referee.ts";

/** An ended match, with all that is needed to replay and check it. */
export interface MatchRecord<T extends GameTypes = GameTypes> extends Terms<T> {
  format: number;
  id: string;
  commitment: string;
  result: Result<T["reason"]>;
  moves: Played<T>[];
  events: MatchEvent<T>[];
}

const timeSchema = z.iso.datetime();

const seed = z.string().describe("Every use of chance follows from it.");
const commitment = z.string().describe("The SHA-256 of the seed, in hex.");
const practice = z.boolean().describe("The match was made with a seed or a script.");

/** The fields of a record that are the same for every game. */
export const recordHeadSchema = z.object({
  format: z.int().min(FIRST_FORMAT).max(FORMAT).describe("The lowest version that holds the record."),
  id: z.string(),
  game: z.string(),
  practice,
  startedAt: timeSchema,
  commitment,
  seed,
});

function resultShape<T extends GameTypes>(game: Game<T>): z.ZodRawShape {
  return {
    winner: seatSchema.nullable(),
    reason: z.enum([...Object.keys(game.texts.reasons), ...REFEREE_REASONS]),
  };
}

export function resultSchemaFor<T extends GameTypes>(game: Game<T>): z.ZodType<Result<T["reason"]>> {
  return z.object(resultShape(game)) as z.ZodType as z.ZodType<Result<T["reason"]>>;
}

function kindsOf(schema: Kinds): z.ZodObject[] {
  return "options" in schema ? (schema.options as z.ZodObject[]).flatMap(kindsOf) : [schema as z.ZodObject];
}

function byType(kinds: z.ZodObject[]): z.ZodType {
  return z.discriminatedUnion("type", kinds as [z.ZodObject]);
}

/** Every event of a match: the referee's and the game's own. */
export function eventSchemaFor<T extends GameTypes>(game: Game<T>): z.ZodType<MatchEvent<T>> {
  const { options, event, reveal } = game.schemas;
  const kinds = [
    z.object({ type: z.literal("started"), game: z.string(), options, commitment, practice }),
    z.object({ type: z.literal("joined"), seat: seatSchema }),
    z.object({ type: z.literal("timeout"), seat: seatSchema }).describe("The seat lost its turn."),
    ...kindsOf(event),
    z.object({ type: z.literal("ended"), ...resultShape(game), seed, reveal }),
  ];
  const stamp = { seq: z.int().min(1).describe("From 1, with no gaps."), at: timeSchema };
  const stamped = kinds.map((kind) => z.object({ ...stamp, ...kind.shape }).meta({ ...kind.meta() }));
  return byType(stamped) as z.ZodType<MatchEvent<T>>;
}

/** A move as a record holds it: a player's, the CPU's or one that the referee made on a seat's behalf. */
export function playedSchemaFor<T extends GameTypes>(game: Game<T>): z.ZodType<Played<T>> {
  const refereeMoves = REFEREE_MOVES.map((type) => z.strictObject({ type: z.literal(type) }));
  const move = byType([...kindsOf(game.schemas.move), ...refereeMoves]);
  return z.object({ at: timeSchema, seat: seatSchema, move }) as z.ZodType<Played<T>>;
}

export function recordSchemaFor<T extends GameTypes>(game: Game<T>): z.ZodType<MatchRecord<T>> {
  return recordHeadSchema.extend({
    options: game.schemas.options,
    result: resultSchemaFor(game),
    moves: z.array(playedSchemaFor(game)).describe("With the seed and the options, they decide every event."),
    events: z.array(eventSchemaFor(game)),
  }) as z.ZodType<MatchRecord<T>>;
}
