// There are no hints between people, and the solver must not be a way round that.
import type { Phrase } from "../../../words/language.ts";
import type { Options } from "../model/options.ts";

export const CLOSED: Phrase = {
  en: "The solver stays closed while you have a match against a person in play. Finish it or resign.",
  es: "El asistente no se abre mientras tengas en juego una partida contra una persona. Termínala o ríndete.",
  ca: "L'assistent no s'obre mentre tinguis en joc una partida contra una persona. Acaba-la o rendeix-te.",
};

export function isAgainstPerson({ game, options }: { game?: string; options?: unknown }): boolean {
  return game === "battleship" && (options as Options).opponent === "friend";
}

/** An invite that nobody has taken up does not close it. */
export function closesSolver(match: { game?: string; options?: unknown; status?: string }): boolean {
  return isAgainstPerson(match) && match.status !== "waiting" && match.status !== "ended";
}
