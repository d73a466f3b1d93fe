import type { Chart } from "../inference/chart.ts";
import { add, at, pickBest } from "../inference/numbers.ts";
import { type Odds, type Prior, type Quarry, reckonOdds } from "../inference/odds.ts";
import { followUp, lattice, type Merit, neglect, onCover, openNeighbours, rim, sinking } from "./merits.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** The shot of `hard` and `admiral`: the cell whose merits, weighed for the situation, add up to most. */
export function bestShot(chart: Chart, prior: Prior, random: () => number): number {
  const odds = reckonOdds(chart, prior);
  const finishing = chart.hits.length > 0;
  const scores = scoreCells(chart, odds, finishing ? finishingWeights(chart) : huntingWeights(chart));
  const couldHit = (cell: number): boolean =>
    finishing ? at(odds.wounded, cell) > 0 : odds.quarries.some(({ chances }) => at(chances, cell) > 0);
  return pickBest(chart.unfired, (cell) => (couldHit(cell) ? at(scores, cell) : -Infinity), random);
}

function isAfloat(length: number, { squadrons }: Chart): boolean {
  return squadrons.some((squadron) => squadron.length === length);
}

function huntingWeights(chart: Chart): Weights {
  if (chart.margin > 0 && isAfloat(1, chart)) return WEIGHTS.huntSinglesApart;
  if (!isAfloat(2, chart)) return WEIGHTS.hunt;
  return chart.squadrons.some(({ length }) => length > 2) ? WEIGHTS.huntWithPair : WEIGHTS.huntPairAlone;
}

function finishingWeights(chart: Chart): Weights {
  if (chart.margin > 0) return WEIGHTS.finishApart;
  if (chart.hits.length === 1) return isAfloat(2, chart) ? WEIGHTS.firstHitWithPair : WEIGHTS.firstHit;
  return isAfloat(2, chart) ? WEIGHTS.finishWithPair : WEIGHTS.finish;
}

/** For each cell, the chance of hitting a wounded ship again, plus its merits by these weights. */
function scoreCells(chart: Chart, odds: Odds, weights: Weights): number[] {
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
