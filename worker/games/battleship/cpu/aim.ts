import type { Chart, Squadron } from "./chart.ts";
import { IN_EVERY_COVER, IN_NO_COVER, rankByCover } from "./cover.ts";
import { followUp, lattice, type Merit, neglect, openNeighbours, rim, sinking } from "./merits.ts";
import { add, at, pickBest, zeros } from "./numbers.ts";
import { type Odds, type Prior, type Quarry, reckonOdds } from "./odds.ts";
import { type CoverWeights, WEIGHTS, type Weights } from "./weights.ts";

/** A berth this much less likely than the mean is not worth covering. */
const UNLIKELY = 0.3;

/** The shot of `hard` and `admiral`: the cell whose merits, weighed for the situation, add up to most. */
export function bestShot(chart: Chart, prior: Prior, random: () => number): number {
  const odds = reckonOdds(chart, prior);
  const { wounded, quarries } = odds;
  const finishing = chart.hits.length > 0;
  const weights = weightsFor(quarries, finishing);
  const scores = scoreCells(chart, odds, prior, weights);
  const possible = (cell: number): boolean =>
    finishing ? at(wounded, cell) > 0 : quarries.some(({ chances }) => at(chances, cell) > 0);
  return pickBest(chart.unfired, (cell) => (possible(cell) ? at(scores, cell) : -Infinity), random);
}

function weightsFor(quarries: Quarry[], finishing: boolean): Weights {
  const lengths = quarries.map(({ squadron }) => squadron.length);
  if (!lengths.includes(2)) return finishing ? WEIGHTS.finish : WEIGHTS.hunt;
  if (finishing) return WEIGHTS.finishWithPair;
  return lengths.at(-1) === 2 ? WEIGHTS.huntPairAlone : WEIGHTS.huntWithPair;
}

function scoreCells(chart: Chart, odds: Odds, prior: Prior, weights: Weights): number[] {
  const { unfired, size } = chart;
  const scores = odds.wounded.slice();
  function weigh(merit: Merit, weight: number): void {
    for (const cell of unfired) add(scores, cell, weight * at(merit, cell));
  }

  // No pattern of shots finds a ship of one cell sooner, so the hunt is planned for the next shortest.
  const shortest = odds.quarries.find(({ squadron }) => squadron.length > 1) ?? (odds.quarries[0] as Quarry);
  const unit = 1 / peakChance(chart, odds);
  for (const { squadron, expected, chances } of odds.quarries) {
    const longer = Math.max(squadron.length - shortest.squadron.length, 0);
    weigh(chances, unit * expected * (weights.byLength[longer] ?? (weights.byLength.at(-1) as number)));
  }
  const appeal = scores.slice();

  function onCover({ squadron, chances }: Quarry, { some, every, byChance }: CoverWeights): Merit {
    const ranks = rankLikelyCover(squadron, prior, size);
    const merit = zeros(size * size);
    for (const cell of unfired) {
      if (ranks[cell] === IN_NO_COVER) continue;
      merit[cell] = (ranks[cell] === IN_EVERY_COVER ? every : some) + byChance * unit * at(chances, cell);
    }
    return merit;
  }

  for (const quarry of odds.quarries) {
    const { length } = quarry.squadron;
    const stillHidden = Math.min(quarry.expected, 1);
    if (length === 2) {
      if (weights.cover) weigh(onCover(quarry, weights.cover), stillHidden);
      if (weights.pairNeglect)
        weigh(neglect(quarry, appeal, chart), unit * quarry.expected * weights.pairNeglect);
    } else if (length > 2 && (length === 3 || quarry === shortest)) {
      if (weights.lattice) weigh(lattice(quarry, chart), stillHidden * weights.lattice);
      if (weights.neglect) weigh(neglect(quarry, appeal, chart), unit * quarry.expected * weights.neglect);
    }
  }
  if (weights.sides) weigh(openNeighbours(shortest, chart, false), weights.sides);
  if (weights.corners) weigh(openNeighbours(shortest, chart, true), weights.corners);
  if (weights.rim) weigh(rim(chart), weights.rim);
  if (weights.sinking) weigh(sinking(odds, chart), weights.sinking);
  if (weights.followUp) weigh(followUp(odds, chart), weights.followUp);
  return scores;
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

function rankLikelyCover({ hidden }: Squadron, prior: Prior, size: number): number[] {
  const least = (UNLIKELY * hidden.reduce((total, berth) => total + prior(berth), 0)) / hidden.length;
  return rankByCover(
    hidden.filter((berth) => prior(berth) > least),
    size,
  );
}
