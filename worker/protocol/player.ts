// The shapes of a player on the wire.
import * as z from "zod";
import type { Game, GameTypes } from "../../engine/game.ts";
import { because, oneLine } from "../../engine/input.ts";
import type { GameName, TypesOf } from "../../games/registry.ts";
import { MAX_PLAYER_NAME_LENGTH } from "../../words/text.ts";
import { playerSchema } from "./match.ts";

export const MATCHES_A_PAGE = 20;
export const MAX_SEATS_CLAIMED = 20;
export const OPPONENTS_SHOWN = 20;

/** Marks can pile up on one letter without end, and the longest emoji takes about this much. */
const MAX_UNITS_A_CHARACTER = 16;

/** Made at start-up, since the first takes more CPU than a request may. */
const characters = new Intl.Segmenter();

/** Characters are counted as people see them. */
function isShortEnough(name: string): boolean {
  if (name.length > MAX_PLAYER_NAME_LENGTH * MAX_UNITS_A_CHARACTER) return false;
  return [...characters.segment(name)].length <= MAX_PLAYER_NAME_LENGTH;
}

export const playerNameSchema = z
  .string()
  .check(oneLine)
  .normalize()
  .overwrite((name) => name.trim().replace(/\s+/g, " "))
  .refine(
    isShortEnough,
    because({
      en: `A name has at most ${MAX_PLAYER_NAME_LENGTH} characters`,
      es: `Un nombre tiene como máximo ${MAX_PLAYER_NAME_LENGTH} caracteres`,
      ca: `Un nom té com a màxim ${MAX_PLAYER_NAME_LENGTH} caràcters`,
    }),
  )
  .nullable()
  .describe(`Up to ${MAX_PLAYER_NAME_LENGTH} characters on one line. Null or empty: no name.`);

/** A player as they see themselves. */
export const accountSchema = z.object({ player: playerSchema, hasRecoveryCode: z.literal(true).optional() });
export type Account = z.infer<typeof accountSchema>;

export const heldSeatSchema = z.strictObject({ id: z.string(), token: z.string() });
export type HeldSeat = z.infer<typeof heldSeatSchema>;

const tally = { played: z.int(), won: z.int() };

const recordSchema = z.object({
  ...tally,
  opponents: z
    .array(z.object({ ...playerSchema.shape, ...tally }))
    .describe(`The ${OPPONENTS_SHOWN} people and bots met most. All who have no name count as one.`),
});

export type GameProgress<T extends GameTypes = GameTypes> = z.infer<typeof recordSchema> & T["totals"];
export type Progress = { games: { [Name in GameName]: GameProgress<TypesOf<Name>> } };

export function progressSchemaFor({ totals }: Game): z.ZodType<GameProgress> {
  return totals ? recordSchema.and(totals.schema) : recordSchema;
}

/** What the CPU has noticed in matches like the one with these options. */
export interface Noticed<T extends GameTypes = GameTypes> {
  options: T["options"];
  noticed: T["habits"];
}

export type Habits = { games: { [Name in GameName]: Noticed<TypesOf<Name>>[] } };

export function habitsSchemaFor({ schemas, learning }: Game): z.ZodType<Noticed[]> {
  return z.array(z.object({ options: schemas.options, noticed: learning?.habitsSchema ?? z.object({}) }));
}
