import type { Hint } from "../../../games/battleship/coach/schema.ts";
import { cellsOf } from "../../../games/battleship/salvo.ts";
import { h } from "../../shell/dom.ts";
import { announce } from "../../shell/feedback.ts";
import { translated } from "../../shell/language.ts";
import type { Board } from "../board/board.ts";
import { percent, showHeat } from "./heat.ts";

const words = translated({
  en: {
    advice: (cell: string, chance: string): string => `Try ${cell}: ${chance} to hit.`,
    exact: "Each figure is the exact chance of a ship, in %.",
    sampled: "Each figure is the estimated chance of a ship, in %.",
    rough:
      "Each figure is only a rough chance of a ship, in %: this position is too complex to work out well.",
  },
  es: {
    advice: (cell, chance) => `Prueba ${cell}: ${chance} de acertar.`,
    exact: "Cada cifra es la probabilidad exacta de barco, en %.",
    sampled: "Cada cifra es la probabilidad estimada de barco, en %.",
    rough:
      "Cada cifra es solo una probabilidad orientativa de barco, en %: la posición es demasiado compleja para afinar más.",
  },
  ca: {
    advice: (cell, chance) => `Prova ${cell}: ${chance} d'encertar.`,
    exact: "Cada xifra és la probabilitat exacta de vaixell, en %.",
    sampled: "Cada xifra és la probabilitat estimada de vaixell, en %.",
    rough:
      "Cada xifra és només una probabilitat orientativa de vaixell, en %: la posició és massa complexa per afinar més.",
  },
});

/** Shows the heat map with the focus on the best shot, so that Enter fires it. Gives the way to wipe it. */
export function showHint(board: Board, { move, chances, exact, rough }: Hint): () => void {
  const [cell = ""] = cellsOf(move);
  const advice = words.advice(cell, percent(chances[cell] ?? 0));
  const estimated = rough ? words.rough : words.sampled;
  const note = h("p", { class: "advice" }, h("b", {}, advice), " ", exact ? words.exact : estimated);
  const wipe = showHeat(board, chances, cell);
  board.element.after(note);
  board.focus(cell);
  announce(rough ? `${advice} ${words.rough}` : advice);
  return () => {
    wipe();
    note.remove();
  };
}
