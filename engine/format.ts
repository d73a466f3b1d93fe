import type { Game, GameTypes } from "./game.ts";
import { type Refused, refuser } from "./outcome.ts";

/** The latest version of stored matches, logs and records. Every earlier one is read too. */
export const FORMAT = 3;
export const FIRST_FORMAT = 1;

/** The format that brought in each of the referee's moves that the first lacks. */
const REFEREE_ADDED: Record<string, number> = { stop: 2, "call-off": 3 };

export const FORMAT_REFUSALS = { newer_format: 409 } as const;
const refuse = refuser(FORMAT_REFUSALS);

type Moves = { move: { type: string } }[];

/** The lowest format that holds a match, so that an old reader still takes one that uses nothing new. */
export function formatOf<T extends GameTypes>(game: Game<T>, options: T["options"], moves: Moves): number {
  const formats = Object.keys(options).map(
    (option) => game.added?.options?.[option as keyof T["options"]] ?? 0,
  );
  return Math.max(formatOfMoves(game, moves), ...formats);
}

export function formatOfMoves<T extends GameTypes>({ added }: Game<T>, moves: Moves): number {
  let highest = FIRST_FORMAT;
  for (const { move } of moves) {
    const format = REFEREE_ADDED[move.type] ?? added?.moves?.[move.type as T["move"]["type"]];
    highest = Math.max(highest, format ?? 0);
  }
  return highest;
}

export function newerMatch(format: number): Refused {
  return refuse("newer_format", {
    en: `This match is in format ${format}, and this version reads up to ${FORMAT}. Update Sobremesa to open it.`,
    es: `Esta partida está en el formato ${format} y esta versión lee hasta el ${FORMAT}. Actualiza Sobremesa para abrirla.`,
    ca: `Aquesta partida és en el format ${format} i aquesta versió llegeix fins al ${FORMAT}. Actualitza Sobremesa per obrir-la.`,
  });
}
