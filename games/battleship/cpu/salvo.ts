import { type Berth, cellsIn, covers, spread } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";
import { add, at, pickBest, sum, zeros } from "../inference/numbers.ts";
import { type Odds, type Prior, reckonOdds } from "../inference/odds.ts";
import { shortestQuarry } from "./aim.ts";
import { lattice } from "./merits.ts";
import { SALVO_WEIGHTS, type SalvoWeights } from "./weights.ts";

/** A berth where a ship may lie, and what a salvo stands to gain there. */
interface Target {
  berth: Berth;
  chance: number;
  /** The shots of the salvo so far that fall on it. */
  aimed: number;
  /** What one more hit is worth after so many. */
  worth(aimed: number): number;
}

/**
 * The salvo of `hard` and `admiral`. Each shot is the one that adds most to those already chosen, so the hunt
 * spreads out, while the shots at a wounded ship gather to sink it.
 */
export function planSalvo(chart: Chart, prior: Prior, count: number, random: () => number): number[] {
  const { size } = chart;
  const odds = reckonOdds(chart, prior);
  const weights = chart.squadrons[0]?.length === 1 ? SALVO_WEIGHTS.withSingles : SALVO_WEIGHTS.usual;
  const targets = [...woundedTargets(chart, odds, weights), ...hiddenTargets(odds, weights)];
  const gains = zeros(size * size);
  for (const { berth, chance, worth } of targets) spread(berth, chance * worth(0), gains);

  const shortest = shortestQuarry(odds);
  const bonus = weights.lattice * Math.min(shortest.expected, 1) * Math.max(...shortest.chances);
  for (const [cell, merit] of lattice(shortest, chart).entries()) add(gains, cell, bonus * merit);

  const left = [...chart.unfired];
  const salvo: number[] = [];
  while (salvo.length < count) {
    const best = pickBest(left, (cell) => at(gains, cell), random);
    left.splice(left.indexOf(best), 1);
    salvo.push(best);
    for (const target of targets) {
      if (!covers(target.berth, best, size)) continue;
      const { berth, chance, aimed, worth } = target;
      spread(berth, chance * (worth(aimed + 1) - worth(aimed)), gains);
      target.aimed++;
    }
  }
  return salvo;
}

function woundedTargets({ hitLayer }: Chart, { suspects }: Odds, { sinking }: SalvoWeights): Target[] {
  return suspects.map(({ berth, support }) => {
    const unhit = berth.length - cellsIn(berth, hitLayer).length;
    const worth = (aimed: number): number => (aimed < unhit ? 1 + sinking / (unhit - aimed) ** 2 : 0);
    return { berth, chance: support, aimed: 0, worth };
  });
}

function hiddenTargets({ quarries }: Odds, { findShortest, findLonger, hitAgain }: SalvoWeights): Target[] {
  return quarries.flatMap(({ squadron, expected, weights }, quarry) => {
    const find = quarry === 0 ? findShortest : findLonger;
    const worth = (aimed: number): number => (aimed === 0 ? find : hitAgain);
    const ships = expected / sum(weights);
    return squadron.hidden.map((berth, index) => ({
      berth,
      chance: ships * at(weights, index),
      aimed: 0,
      worth,
    }));
  });
}
