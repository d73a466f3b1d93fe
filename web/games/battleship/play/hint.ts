import type { Hint } from "../../../../games/battleship/model/coach-schema.ts";
import { cellsOf } from "../../../../games/battleship/salvo.ts";
import { h } from "../../../ui/dom.ts";
import { announce } from "../../../ui/feedback.ts";
import { translated } from "../../../ui/language.ts";
import { decimal } from "../../../ui/numbers.ts";
import type { BoardGrid } from "../board/board.ts";
import { percent, showHeat } from "../board/heat.ts";

const words = translated({
  en: {
    advice: (cell: string, chance: string): string => `Try ${cell}: ${chance} to hit.`,
    salvo: (cells: string, hits: string): string => `Try ${cells}. Hits to expect: ${hits}.`,
    exact: "Each figure is the exact chance of a ship, in %.",
    sampled: "Each figure is the estimated chance of a ship, in %.",
    rough:
      "Each figure is only a rough chance of a ship, in %: this position is too complex to work out well.",
  },
  es: {
    advice: (cell, chance) => `Prueba ${cell}: ${chance} de acertar.`,
    salvo: (cells, hits) => `Prueba ${cells}. Aciertos esperables: ${hits}.`,
    exact: "Cada cifra es la probabilidad exacta de barco, en %.",
    sampled: "Cada cifra es la probabilidad estimada de barco, en %.",
    rough:
      "Cada cifra es solo una probabilidad orientativa de barco, en %: la posición es demasiado compleja para afinar más.",
  },
  ca: {
    advice: (cell, chance) => `Prova ${cell}: ${chance} d'encertar.`,
    salvo: (cells, hits) => `Prova ${cells}. Encerts esperables: ${hits}.`,
    exact: "Cada xifra és la probabilitat exacta de vaixell, en %.",
    sampled: "Cada xifra és la probabilitat estimada de vaixell, en %.",
    rough:
      "Cada xifra és només una probabilitat orientativa de vaixell, en %: la posició és massa complexa per afinar més.",
  },
});

/** Shows the heat map with the focus on the best shot, so that Enter fires it. Gives the way to wipe it. */
export function showHint(board: BoardGrid, { move, chances, exact, rough }: Hint): () => void {
  const cells = cellsOf(move);
  const expected = cells.reduce((sum, cell) => sum + (chances[cell] ?? 0), 0);
  const advice =
    move.type === "salvo"
      ? words.salvo(cells.join(", "), decimal(expected))
      : words.advice(move.cell, percent(expected));
  const estimated = rough ? words.rough : words.sampled;
  const note = h("p", { class: "advice" }, h("b", {}, advice), " ", exact ? words.exact : estimated);
  const wipe = showHeat(board, chances, cells);
  board.element.after(note);
  board.focus(cells[0]);
  announce(rough ? `${advice} ${words.rough}` : advice);
  return () => {
    wipe();
    note.remove();
  };
}
