import type { Lang } from "../../words/language.ts";
import type { GameTexts } from "../game.ts";
import { describeResult } from "../narrator.ts";
import type { MatchRecord } from "../record.ts";
import { clip } from "./difference.ts";

const en = {
  verified: "Verified: the seed opens the commitment, and every event follows from it and from the moves.",
  checked: (moves: number, events: number): string => `Moves: ${moves}. Events: ${events}.`,
  commitment: "Commitment",
  practice: "A practice match: its seed or script was chosen beforehand.",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    verified: "Verificado: la semilla abre el compromiso, y cada evento se sigue de ella y de las jugadas.",
    checked: (moves, events) => `Jugadas: ${moves}. Eventos: ${events}.`,
    commitment: "Compromiso",
    practice: "Partida de práctica: su semilla o su guion se eligieron de antemano.",
  },
  ca: {
    verified: "Verificat: la llavor obre el compromís, i cada esdeveniment resulta d'ella i de les jugades.",
    checked: (moves, events) => `Jugades: ${moves}. Esdeveniments: ${events}.`,
    commitment: "Compromís",
    practice: "Partida de pràctica: la llavor o el guió es van triar per endavant.",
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
