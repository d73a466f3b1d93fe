import { cellAtIndex } from "../cells.ts";
import { drawChart } from "../cpu/chart.ts";
import { density } from "../cpu/density.ts";
import type { BoardRules } from "../fleet.ts";
import type { Shot } from "../marks.ts";
import type { Hint } from "./schema.ts";

export function hint(rules: BoardRules, shots: Shot[]): Hint {
  const scores = density(drawChart(rules, shots));
  const chances: Hint["chances"] = {};
  scores.forEach((score, cell) => {
    if (score >= 0) chances[cellAtIndex(cell, rules.size)] = Math.min(score, 1);
  });
  const cell = cellAtIndex(scores.indexOf(Math.max(...scores)), rules.size);
  return { move: { type: "fire", cell }, chances, exact: false };
}
