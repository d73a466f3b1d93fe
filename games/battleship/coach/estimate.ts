import type { Chart } from "../inference/chart.ts";
import { at, sum } from "../inference/numbers.ts";
import type { Odds } from "../inference/odds.ts";
import { cellsToHit } from "./proofs.ts";

/** Where no cell is likelier than this to hide a ship, ships hardly get in each other's way. */
const SPARSE_CHANCE = 0.06;
/** The quick odds always explain this many hits in full. */
const FEW_HITS = 2;

export interface Estimate {
  byCell: number[];
  /** The waters are so empty that the estimate is nearly exact. */
  sparse: boolean;
}

/** The CPU's quick odds, scaled to add up to the cells that are left to hit. */
export function estimate(chart: Chart, { wounded, quarries }: Odds): Estimate {
  const unhit = wounded.map((_, cell) => {
    let ships = 0;
    for (const { expected, chances } of quarries) ships += expected * at(chances, cell);
    return ships;
  });
  const known = wounded.map((chance) => Math.min(chance, 1));
  const hidden = unhit.map((ships, cell) => ships * (1 - at(known, cell)));
  const total = (byCell: number[]): number => sum(chart.unfired.map((cell) => at(byCell, cell)));
  const scale = Math.max(cellsToHit(chart) - total(known), 0) / (total(hidden) || 1);
  return {
    byCell: known.map((chance, cell) => Math.min(chance + scale * at(hidden, cell), 1)),
    sparse: chart.hits.length <= FEW_HITS && chart.unfired.every((cell) => at(unhit, cell) < SPARSE_CHANCE),
  };
}
