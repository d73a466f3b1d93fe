import { cellAtIndex } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import { drawChart } from "../inference/chart.ts";
import { at } from "../inference/numbers.ts";
import type { Shot } from "../marks.ts";
import { chancesOn } from "./chances.ts";
import type { Hint } from "./schema.ts";

/** The likeliest cell, and the chance of a ship in each. The order of the shots makes no difference. */
export function hint(rules: BoardRules, shots: Shot[]): Hint {
  const chart = drawChart(rules, shots);
  const { byCell, exact } = chancesOn(chart);
  const chances: Hint["chances"] = {};
  let likeliest = chart.unfired[0] ?? 0;
  for (const cell of chart.unfired) {
    chances[cellAtIndex(cell, rules.size)] = at(byCell, cell);
    if (at(byCell, cell) > at(byCell, likeliest)) likeliest = cell;
  }
  return { move: { type: "fire", cell: cellAtIndex(likeliest, rules.size) }, chances, exact };
}
