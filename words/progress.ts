// What the progress of every game has in common.
import type { Lang, Phrase } from "./language.ts";
import { percent } from "./numbers.ts";

/** So many out of so many, drawn as a bar. */
export interface Share {
  label: string;
  part: number;
  whole: number;
}

export const NO_PROGRESS: Phrase = {
  en: "Finish a match and it shows here. Practice, cancelled and one-device matches do not count.",
  es: "Termina una partida y aparecerá aquí. No cuentan las de práctica, las canceladas ni las de un solo dispositivo.",
  ca: "Acaba una partida i sortirà aquí. No compten les de pràctica, les cancel·lades ni les d'un sol dispositiu.",
};

export function outOf(part: number, whole: number, lang: Lang): string {
  return { en: `${part} of ${whole}`, es: `${part} de ${whole}`, ca: `${part} de ${whole}` }[lang];
}

export function describeShare({ part, whole }: Share, lang: Lang): string {
  return `${outOf(part, whole, lang)} · ${percent(part / whole, lang)}`;
}
