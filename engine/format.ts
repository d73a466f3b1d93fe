import type { Game, GameTypes } from "./game.ts";
import { type Refused, refuser } from "./outcome.ts";

/** The latest version of stored matches, logs and records. Every earlier one is read too. */
export const FORMAT = 2;
export const FIRST_FORMAT = 1;

/** The referee's one move that the first format lacks. */
const STOP_FORMAT = 2;

export const FORMAT_REFUSALS = { newer_format: 409 } as const;
const refuse = refuser(FORMAT_REFUSALS);

/** The lowest format that holds a match, so that an old reader still takes one that uses nothing new. */
export function formatOf<T extends GameTypes>(
  { added }: Game<T>,
  options: T["options"],
  moves: { move: { type: string } }[],
): number {
  const formats = [
    ...Object.keys(options).map((option) => added?.options?.[option as keyof T["options"]]),
    ...moves.map(({ move }) =>
      move.type === "stop" ? STOP_FORMAT : added?.moves?.[move.type as T["move"]["type"]],
    ),
  ];
  return formats.reduce<number>((highest, format) => Math.max(highest, format ?? 0), FIRST_FORMAT);
}

export function newerMatch(format: number): Refused {
  return refuse("newer_format", {
    en: `This match is in format ${format}, and this version reads up to ${FORMAT}. Update Sobremesa to open it.`,
    es: `Esta partida está en el formato ${format} y esta versión lee hasta el ${FORMAT}. Actualiza Sobremesa para abrirla.`,
    ca: `Aquesta partida és en el format ${format} i aquesta versió llegeix fins al ${FORMAT}. Actualitza Sobremesa per obrir-la.`,
  });
}
