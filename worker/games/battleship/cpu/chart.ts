import { indexOfCell } from "../cells.ts";
import { type BoardRules, listShips } from "../fleet.ts";
import type { Shot } from "../marks.ts";

export const UNKNOWN = 0;
export const HIT = 1;
export const CLEAR = 2;

/** What a shooter knows of the other side's waters. Cells are numbered row by row. */
export interface Chart {
  size: number;
  waters: Uint8Array;
  afloat: number[];
}

export function drawChart({ size, fleet }: BoardRules, shots: Shot[]): Chart {
  const waters = new Uint8Array(size * size);
  const afloat = listShips(fleet).map((ship) => ship.size);
  for (const { cell, result } of shots) waters[indexOfCell(cell, size)] = result === "hit" ? HIT : CLEAR;
  for (const { ship } of shots) {
    if (!ship) continue;
    afloat.splice(afloat.indexOf(ship.cells.length), 1);
    for (const cell of ship.cells) waters[indexOfCell(cell, size)] = CLEAR;
  }
  return { size, waters, afloat };
}
