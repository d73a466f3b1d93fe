import { cellAtIndex } from "../../../../games/battleship/model/cells.ts";
import { outOfHundred, percent } from "../../../../words/numbers.ts";
import { set } from "../../../ui/dom.ts";
import { lang } from "../../../ui/language.ts";
import type { BoardGrid } from "./board.ts";

/** Tints each cell by its chance of a ship, and writes the figure in it. Gives the way to wipe it. */
export function showHeat(board: BoardGrid, chances: Record<string, number>, best: string[]): () => void {
  const highest = Math.max(...Object.values(chances));
  board.cells.forEach((element, index) => {
    const cell = cellAtIndex(index, board.size);
    const chance = chances[cell];
    if (chance === undefined) return;
    set(element, {
      "data-chance": outOfHundred(chance, 0),
      "data-best": best.includes(cell),
      "aria-description": percent(chance, lang, 0),
      // Squared, because the likely cells differ little and are the ones to tell apart.
      style: { "--heat": (chance / highest) ** 2 },
    });
  });
  return () => {
    for (const element of board.cells) {
      set(element, { "data-chance": undefined, "data-best": undefined, "aria-description": undefined });
    }
  };
}
