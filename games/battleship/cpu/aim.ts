import type { Chart } from "../inference/chart.ts";
import { at, pickBest } from "../inference/numbers.ts";
import { type Prior, reckonOdds } from "../inference/odds.ts";
import { scoreCells } from "./score.ts";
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
