import { cellAtIndex, indexOfCell } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import { type Berth, nameCells } from "../inference/berths.ts";
import { drawChart } from "../inference/chart.ts";
import { resolveShot, type Shot } from "../marks.ts";
import { densestShot } from "./simple.ts";

/**
 * The cells that a density shooter fires at, in order, when one ship of the fleet is never found.
 * Wherever that ship had been, the first of these shots to touch it would have found it.
 */
export function rehearse(
  rules: BoardRules,
  others: Berth[],
  maxShots: number,
  random: () => number,
): number[] {
  const { size } = rules;
  const ships = others.map((berth) => ({ name: "", cells: nameCells(berth, size) }));
  const fired: number[] = [];
  const shots: Shot[] = [];
  const wasHit = (cell: string): boolean => fired.includes(indexOfCell(cell, size));
  while (fired.length < maxShots) {
    const target = densestShot(drawChart(rules, shots), random);
    shots.push(resolveShot(ships, cellAtIndex(target, size), wasHit));
    fired.push(target);
  }
  return fired;
}
