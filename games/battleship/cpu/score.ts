import type { Chart } from "../inference/chart.ts";
import { add, at } from "../inference/numbers.ts";
import type { Odds, Quarry } from "../inference/odds.ts";
import { followUp, lattice, type Merit, neglect, onCover, openNeighbours, rim, sinking } from "./merits.ts";
import type { Weights } from "./weights.ts";

/** For each cell, the chance of hitting a wounded ship again, plus its merits by these weights. */
export function scoreCells(chart: Chart, odds: Odds, weights: Weights): number[] {
  const { quarries } = odds;
  const { byLength, cover, pairNeglect } = weights;
  const scores = odds.wounded.slice();
  function weigh(merit: Merit, weight: number): void {
    for (const cell of chart.unfired) add(scores, cell, weight * at(merit, cell));
  }

  const shortest = shortestQuarry(odds);
  const unit = 1 / peakChance(chart, odds);
  for (const { squadron, expected, chances } of quarries) {
    const longerBy = Math.max(squadron.length - shortest.squadron.length, 0);
    weigh(chances, unit * expected * at(byLength, Math.min(longerBy, byLength.length - 1)));
  }
  const appeal = scores.slice();

  for (const quarry of quarries) {
    const { expected, squadron } = quarry;
    const stillHidden = Math.min(expected, 1);
    if (squadron.length === 2) {
      if (cover) weigh(onCover(quarry, chart, cover, unit), stillHidden);
      if (pairNeglect) weigh(neglect(quarry, appeal, chart), unit * expected * pairNeglect);
    } else if (squadron.length === 3 || quarry === shortest) {
      if (weights.lattice) weigh(lattice(quarry, chart), stillHidden * weights.lattice);
      if (weights.neglect) weigh(neglect(quarry, appeal, chart), unit * expected * weights.neglect);
    }
  }
  if (weights.sides) weigh(openNeighbours(shortest, chart, false), weights.sides);
  if (weights.corners) weigh(openNeighbours(shortest, chart, true), weights.corners);
  if (weights.rim) weigh(rim(chart), weights.rim);
  if (weights.sinking) weigh(sinking(odds, chart), weights.sinking);
  if (weights.followUp) weigh(followUp(odds, chart), weights.followUp);
  return scores;
}

/** No pattern of shots finds a ship of one cell sooner, so the hunt is planned for the next shortest. */
export function shortestQuarry({ quarries }: Odds): Quarry {
  return quarries.find(({ squadron }) => squadron.length > 1) ?? (quarries[0] as Quarry);
}

/** Chances are weighed as shares of this, so that one set of weights suits any board and fleet. */
function peakChance({ unfired }: Chart, { quarries }: Odds): number {
  let peak = 0;
  for (const cell of unfired) {
    let ships = 0;
    for (const { squadron, chances } of quarries) ships += squadron.count * at(chances, cell);
    peak = Math.max(peak, ships);
  }
  return peak || 1;
}
