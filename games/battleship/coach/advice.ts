// A hint, worded for a page or a terminal to set beside its heat map.
import type { Lang } from "../../../words/language.ts";
import { decimal, percent } from "../../../words/numbers.ts";
import type { Hint } from "../model/coach-schema.ts";
import { cellsOf } from "../salvo.ts";

const en = {
  shot: (cell: string, chance: string): string => `Try ${cell}: ${chance} to hit.`,
  salvo: (cells: string, hits: string): string => `Try ${cells}. Hits to expect: ${hits}.`,
  exact: "Each figure is the exact chance of a ship, in %.",
  sampled: "Each figure is the estimated chance of a ship, in %.",
  rough: "Each figure is only a rough chance of a ship, in %: this position is too complex to work out well.",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    shot: (cell, chance) => `Prueba ${cell}: ${chance} de acertar.`,
    salvo: (cells, hits) => `Prueba ${cells}. Aciertos esperables: ${hits}.`,
    exact: "Cada cifra es la probabilidad exacta de barco, en %.",
    sampled: "Cada cifra es la probabilidad estimada de barco, en %.",
    rough:
      "Cada cifra es solo una probabilidad orientativa de barco, en %: la posición es demasiado compleja para afinar más.",
  },
  ca: {
    shot: (cell, chance) => `Prova ${cell}: ${chance} d'encertar.`,
    salvo: (cells, hits) => `Prova ${cells}. Encerts esperables: ${hits}.`,
    exact: "Cada xifra és la probabilitat exacta de vaixell, en %.",
    sampled: "Cada xifra és la probabilitat estimada de vaixell, en %.",
    rough:
      "Cada xifra és només una probabilitat orientativa de vaixell, en %: la posició és massa complexa per afinar més.",
  },
};

export function describeHint(
  { move, chances, exact, rough }: Hint,
  lang: Lang,
): { advice: string; key: string } {
  const words = WORDS[lang];
  const cells = cellsOf(move);
  const expected = cells.reduce((sum, cell) => sum + (chances[cell] ?? 0), 0);
  const estimated = rough ? words.rough : words.sampled;
  return {
    advice:
      move.type === "salvo"
        ? words.salvo(cells.join(", "), decimal(expected))
        : words.shot(move.cell, percent(expected, lang, 0)),
    key: exact ? words.exact : estimated,
  };
}
