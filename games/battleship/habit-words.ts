import type { Lang, Phrase } from "../../words/language.ts";
import type { HabitKind, NoticedHabit } from "./model/player-schema.ts";

const HOW_OFTEN = {
  sometimes: { en: "You sometimes", es: "A veces", ca: "De vegades" },
  often: { en: "You often", es: "A menudo", ca: "Sovint" },
  nearlyAlways: { en: "You nearly always", es: "Casi siempre", ca: "Gairebé sempre" },
} satisfies Record<string, Phrase>;
const OFTEN = 0.35;
const NEARLY_ALWAYS = 0.75;

const DOINGS: Record<HabitKind, Phrase> = {
  edge: {
    en: "put your ships by the edge",
    es: "pones los barcos junto al borde",
    ca: "poses els vaixells a tocar de la vora",
  },
  corners: {
    en: "put your ships near the corners",
    es: "pones los barcos cerca de las esquinas",
    ca: "poses els vaixells a prop de les cantonades",
  },
  centre: {
    en: "keep your ships away from the edge",
    es: "alejas los barcos del borde",
    ca: "allunyes els vaixells de la vora",
  },
  top: {
    en: "hide in the top half",
    es: "te escondes en la mitad de arriba",
    ca: "t'amagues a la meitat de dalt",
  },
  bottom: {
    en: "hide in the bottom half",
    es: "te escondes en la mitad de abajo",
    ca: "t'amagues a la meitat de baix",
  },
  left: {
    en: "hide in the left half",
    es: "te escondes en la mitad izquierda",
    ca: "t'amagues a la meitat esquerra",
  },
  right: {
    en: "hide in the right half",
    es: "te escondes en la mitad derecha",
    ca: "t'amagues a la meitat dreta",
  },
  across: {
    en: "lay your ships horizontally",
    es: "pones los barcos en horizontal",
    ca: "poses els vaixells en horitzontal",
  },
  down: {
    en: "lay your ships vertically",
    es: "pones los barcos en vertical",
    ca: "poses els vaixells en vertical",
  },
  cells: {
    en: "go back to the same cells",
    es: "vuelves a las mismas casillas",
    ca: "tornes a les mateixes caselles",
  },
  apart: {
    en: "keep your ships from touching",
    es: "evitas que los barcos se toquen",
    ca: "evites que els vaixells es toquin",
  },
  together: {
    en: "put your ships side by side",
    es: "pones los barcos pegados",
    ca: "poses els vaixells enganxats",
  },
  repeats: {
    en: "use an earlier layout again",
    es: "repites una colocación anterior",
    ca: "repeteixes una col·locació anterior",
  },
  mirrors: {
    en: "mirror or turn an earlier layout",
    es: "reflejas o giras una colocación anterior",
    ca: "reflecteixes o gires una col·locació anterior",
  },
};

/** A sentence for the player whose habit it is. */
export function describeHabit({ kind, strength }: NoticedHabit, lang: Lang): string {
  const { sometimes, often, nearlyAlways } = HOW_OFTEN;
  const howOften = strength >= NEARLY_ALWAYS ? nearlyAlways : strength >= OFTEN ? often : sometimes;
  return `${howOften[lang]} ${DOINGS[kind][lang]}.`;
}

export const ADMIRAL_FORGOT: Phrase = {
  en: "The admiral has forgotten your matches.",
  es: "El almirante ha olvidado tus partidas.",
  ca: "L'almirall ha oblidat les teves partides.",
};

/** Heads what the admiral has noticed under one set of rules. */
export function describeMemory(rules: string, count: number, lang: Lang): string {
  return {
    en: `${rules}. Matches remembered: ${count}`,
    es: `${rules}. Partidas que recuerda: ${count}`,
    ca: `${rules}. Partides que recorda: ${count}`,
  }[lang];
}
