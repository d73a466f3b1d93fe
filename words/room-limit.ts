// What the server, the pages and the terminal say of a room that does not fit its site's limit.
import type { Lang, Phrase } from "./language.ts";
import { plural } from "./plural.ts";

const en = {
  tooBig: "This tournament is too big for this site's daily limit.",
  rounds: (count: number): string => plural("en", count, "with # round", "with # rounds"),
  members: (count: number): string => `with ${count} players`,
  fits: (ways: string[]): string => `It fits ${ways.join(", or ")}.`,
  nothingFits: "It needs fewer players and rounds, or a smaller board.",
  arena: (matches: number): string =>
    `This site's daily limit may end the arena early, after about ${plural("en", matches, "# match", "# matches")}.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    tooBig: "Este torneo es demasiado grande para el límite diario de este sitio.",
    rounds: (count) => plural("es", count, "con # ronda", "con # rondas"),
    members: (count) => `con ${count} jugadores`,
    fits: (ways) => `Cabe ${ways.join(", o ")}.`,
    nothingFits: "Necesita menos jugadores y rondas, o un tablero más pequeño.",
    arena: (matches) =>
      `El límite diario de este sitio puede terminar la arena antes de tiempo, hacia la partida ${matches}.`,
  },
  ca: {
    tooBig: "Aquest torneig és massa gran per al límit diari d'aquest lloc web.",
    rounds: (count) => plural("ca", count, "amb # ronda", "amb # rondes"),
    members: (count) => `amb ${count} jugadors`,
    fits: (ways) => `Hi cap ${ways.join(", o ")}.`,
    nothingFits: "Li calen menys jugadors i rondes, o un tauler més petit.",
    arena: (matches) =>
      `El límit diari d'aquest lloc web pot acabar l'arena abans d'hora, cap a la partida ${matches}.`,
  },
};

export const HOW_TO_LIFT: Phrase = {
  en: "On a paid plan, whoever runs the site can set ROWS_A_ROOM to unlimited.",
  es: "Con un plan de pago, quien administra el sitio puede poner ROWS_A_ROOM a unlimited.",
  ca: "Amb un pla de pagament, qui administra el lloc web pot posar ROWS_A_ROOM a unlimited.",
};

export function explainTooBig(
  { rounds, members }: { rounds: number | null; members: number },
  lang: Lang,
): string {
  const words = WORDS[lang];
  const ways = [rounds ? words.rounds(rounds) : [], members >= 2 ? words.members(members) : []].flat();
  return `${words.tooBig} ${ways.length > 0 ? words.fits(ways) : words.nothingFits}`;
}

export function explainArenaLimit(matches: number, lang: Lang): string {
  return WORDS[lang].arena(matches);
}
