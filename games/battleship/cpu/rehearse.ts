import { cellAtIndex } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import { type Berth, covers, nameCells } from "../inference/berths.ts";
import { drawChart } from "../inference/chart.ts";
import type { Shot } from "../marks.ts";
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
  const ships = others.map((berth) => ({ berth, unhit: berth.length }));
  const fired: number[] = [];
  const shots: Shot[] = [];
  while (fired.length < maxShots) {
    const target = densestShot(drawChart(rules, shots), random);
    const cell = cellAtIndex(target, size);
    const ship = ships.find(({ berth }) => covers(berth, target, size));
    if (!ship) shots.push({ cell, result: "miss" });
    else if (--ship.unhit > 0) shots.push({ cell, result: "hit" });
    else shots.push({ cell, result: "sunk", ship: { name: "", cells: nameCells(ship.berth, size) } });
    fired.push(target);
  }
  return fired;
}
