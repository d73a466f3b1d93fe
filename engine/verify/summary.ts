import type { Lang } from "../../words/language.ts";
import type { GameTexts } from "../game.ts";
import { describeResult } from "../narrator.ts";
import type { MatchRecord } from "../record.ts";
import { clip } from "./difference.ts";
import type { Witnessed } from "./verify.ts";

const en = {
  verified: "Verified: the seed opens the commitment, and every event follows from it and from the moves.",
  checked: (moves: number, events: number): string => `Moves: ${moves}. Events: ${events}.`,
  commitment: "Commitment",
  practice: "A practice match: its seed or script was chosen beforehand.",
  nothing:
    "Not compared with a match: this one was not seen here before it ended. The record agrees with itself, which a made-up one can do too.",
  commitments:
    "Compared with what was seen here: the commitments, which fix the cards, spells and fleets. Not compared: the moves and the result.",
  some: (seen: number, all: number): string =>
    `Compared with what was seen here: the commitment and the first ${seen} of ${all} events. Not compared: the rest, and so the result.`,
  all: (all: number): string =>
    `Compared with what was seen here: the commitment and all ${all} events, the result among them.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    verified: "Verificado: la semilla abre el compromiso, y cada evento se sigue de ella y de las jugadas.",
    checked: (moves, events) => `Jugadas: ${moves}. Eventos: ${events}.`,
    commitment: "Compromiso",
    practice: "Partida de práctica: su semilla o su guion se eligieron de antemano.",
    nothing:
      "Sin comparar con una partida: esta no se vio aquí antes de que acabara. El acta es coherente, pero una inventada también puede serlo.",
    commitments:
      "Comparado con lo que se vio aquí: los compromisos, que fijan cartas, hechizos y flotas. Sin comparar: las jugadas y el resultado.",
    some: (seen, all) =>
      `Comparado con lo que se vio aquí: el compromiso y los primeros ${seen} de ${all} eventos. Sin comparar: el resto y, por tanto, el resultado.`,
    all: (all) => `Comparado con lo que se vio aquí: el compromiso y los ${all} eventos, resultado incluido.`,
  },
  ca: {
    verified: "Verificat: la llavor obre el compromís, i cada esdeveniment resulta d'ella i de les jugades.",
    checked: (moves, events) => `Jugades: ${moves}. Esdeveniments: ${events}.`,
    commitment: "Compromís",
    practice: "Partida de pràctica: la llavor o el guió es van triar per endavant.",
    nothing:
      "Sense comparar amb cap partida: aquesta no es va veure aquí abans que s'acabés. L'acta és coherent, però una d'inventada també ho pot ser.",
    commitments:
      "Comparat amb el que es va veure aquí: els compromisos, que fixen cartes, encanteris i flotes. Sense comparar: les jugades i el resultat.",
    some: (seen, all) =>
      `Comparat amb el que es va veure aquí: el compromís i els primers ${seen} de ${all} esdeveniments. Sense comparar: la resta i, per tant, el resultat.`,
    all: (all) =>
      `Comparat amb el que es va veure aquí: el compromís i els ${all} esdeveniments, resultat inclòs.`,
  },
};

/** Says what was checked, in lines for the page and the terminal. */
export function summarise(texts: GameTexts, record: MatchRecord, lang: Lang): string[] {
  const { id, options, practice, commitment, result, moves, events } = record;
  const words = WORDS[lang];
  return [
    words.verified,
    `${texts.title[lang]} ${clip(id)}: ${describeResult(texts, result, { lang, viewer: null, options })}`,
    words.checked(moves.length, events.length),
    `${words.commitment}: ${commitment}`,
    ...(practice ? [words.practice] : []),
  ];
}

/** Says how much of a record that passed was compared with what a client saw, and how much was not. */
export function describeCompared(
  { events }: MatchRecord,
  { commitment, digest }: Witnessed,
  lang: Lang,
): string {
  const words = WORDS[lang];
  // The first event holds the commitment and the options, and nothing that was played.
  if (!digest || digest.count <= 1) return commitment ? words.commitments : words.nothing;
  return digest.count < events.length ? words.some(digest.count, events.length) : words.all(events.length);
}
