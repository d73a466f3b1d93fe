import { anyCovers, type Berth, cellsIn, clashesWithAny, covers, spread } from "./berths.ts";
import type { Chart, Squadron } from "./chart.ts";
import { add, at, sum, zeros } from "./numbers.ts";

/** How likely a ship is to lie in a berth, beside the other berths of its length. */
export type Prior = (berth: Berth) => number;

export const NO_PREFERENCE: Prior = () => 1;

/** The ships of one length that have not been hit. */
export interface Quarry {
  squadron: Squadron;
  /** How many of them there are likely to be. */
  expected: number;
  /** The prior of each hidden berth. */
  weights: number[];
  /** For each cell, the chance that one given ship of them lies there. */
  chances: number[];
}

export interface Odds {
  /** For each cell, the chance that a ship that has been hit lies there. */
  wounded: number[];
  /** The berths where such a ship could lie, each with its chance. */
  suspects: { berth: Berth; support: number }[];
  quarries: Quarry[];
}

/** A berth that would account for a hit. */
interface Suspect {
  berth: Berth;
  quarry: Quarry;
  /** Its weight, beside that of all the berths where the same ship would not have been hit. */
  odds: number;
  /** The weight of the explanations that it is part of. */
  support: number;
}

/** Keeps a move near a millisecond when many hits are open at once. */
const MAX_EXPLAINING_STEPS = 8000;
/** Stands for the weight of no berths at all, which would divide by zero. */
const NO_ROOM = 1e-6;
/** When hits are too many to explain, each one that a berth covers makes it this much likelier. */
const ODDS_OF_A_HIT = 12;
const SCALING_ROUNDS = 4;

/**
 * Quick odds for a move. Ships that have been hit are fitted together exactly; the rest are taken one by
 * one, since counting their overlaps too was measured to save no shots.
 */
export function reckonOdds(chart: Chart, prior: Prior): Odds {
  const cells = chart.size ** 2;
  const suspects: Suspect[] = [];
  const quarries = chart.squadrons.map((squadron) => {
    const weights = zeros(squadron.hidden.length);
    const quarry = { squadron, expected: squadron.count, weights, chances: zeros(cells) };
    squadron.hidden.forEach((berth, index) => {
      weights[index] = prior(berth);
      spread(berth, at(weights, index), quarry.chances);
    });
    const room = sum(weights) + NO_ROOM;
    for (const cell of chart.unfired) quarry.chances[cell] = at(quarry.chances, cell) / room;
    for (const berth of squadron.wounded)
      suspects.push({ berth, quarry, odds: prior(berth) / room, support: 0 });
    return quarry;
  });

  const total = explainHits(chart, suspects) ?? guessAtHits(chart, suspects);
  const wounded = zeros(cells);
  for (const suspect of suspects) {
    suspect.support /= total;
    spread(suspect.berth, suspect.support, wounded);
    suspect.quarry.expected = Math.max(suspect.quarry.expected - suspect.support, 0);
  }
  return { wounded, suspects, quarries };
}

const plainOddsByChart = new WeakMap<Chart, Odds>();

/** With no preference among berths. The solver needs those of one chart for its chances and again for its aim. */
export function plainOdds(chart: Chart): Odds {
  const odds = plainOddsByChart.get(chart) ?? reckonOdds(chart, NO_PREFERENCE);
  plainOddsByChart.set(chart, odds);
  return odds;
}

/** Weighs every set of ships that covers all the hits. Gives their total, unless they are too many. */
function explainHits({ hits, size, margin }: Chart, suspects: Suspect[]): number | undefined {
  const suspectsAt: Suspect[][] = [];
  const chosen: Berth[] = [];
  const used = zeros(size + 1);
  let steps = 0;

  function explainFrom(index: number, weight: number): number {
    const hit = hits[index];
    if (hit === undefined) return weight;
    if (anyCovers(chosen, hit, size)) return explainFrom(index + 1, weight);
    if (!suspectsAt[index]) steps += suspects.length;
    suspectsAt[index] ??= suspects.filter(({ berth }) => covers(berth, hit, size));
    let total = 0;
    for (const suspect of suspectsAt[index]) {
      if (++steps > MAX_EXPLAINING_STEPS) break;
      const { berth, quarry, odds } = suspect;
      const spare = quarry.squadron.count - at(used, berth.length);
      if (spare === 0 || clashesWithAny(berth, chosen, margin)) continue;
      chosen.push(berth);
      add(used, berth.length, 1);
      const support = explainFrom(index + 1, weight * spare * odds);
      add(used, berth.length, -1);
      chosen.pop();
      suspect.support += support;
      total += support;
    }
    return total;
  }

  const total = explainFrom(0, 1);
  return steps <= MAX_EXPLAINING_STEPS && total > 0 && total < Infinity ? total : undefined;
}

/** Favours the berths that cover most hits, then scales them until each hit holds about one ship. */
function guessAtHits({ hitLayer, size }: Chart, suspects: Suspect[]): number {
  const hitsOn = suspects.map(({ berth }) => cellsIn(berth, hitLayer));
  suspects.forEach((suspect, index) => {
    const { length: hits } = hitsOn[index] as number[];
    suspect.support = suspect.odds * suspect.quarry.squadron.count * ODDS_OF_A_HIT ** hits;
  });
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    const ships = zeros(size * size);
    suspects.forEach(({ support }, index) => {
      for (const hit of hitsOn[index] as number[]) add(ships, hit, support);
    });
    suspects.forEach((suspect, index) => {
      const hits = hitsOn[index] as number[];
      suspect.support *= hits.length / hits.reduce((total, hit) => total + at(ships, hit), 0);
    });
  }
  return 1;
}
