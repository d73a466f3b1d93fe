import { quickRandom } from "../../../engine/quick-random.ts";
import { type Chart, countBerths, type Squadron } from "../inference/chart.ts";
import { add, at, sum, zeros } from "../inference/numbers.ts";
import { NO_PREFERENCE, reckonOdds } from "../inference/odds.ts";
import { countLayouts } from "./count.ts";
import { findLayout } from "./find-layout.ts";
import { sampleLayouts } from "./sample-layouts.ts";
import { listChoices } from "./ships.ts";

/** Steps for one position on 10 × 10: a few milliseconds, since a review needs two hundred positions. */
const COUNTING_STEPS = 120_000;
const LAYOUT_SEARCH_STEPS = 150_000;
const SAMPLING_MOVES = 14_000;
/** A match on a smaller board has far fewer hard positions, so each can have more steps; on a larger, fewer. */
const USUAL_SIZE = 10;
const LEAST_EFFORT = 0.25;

/** Ships that must keep apart box each other in, so several shorter walks see more than one long one. */
const WALKS_APART = 8;
/** With fewer moves than this for each ship, a sample is further out than the estimate. */
const MOVES_A_SHIP = 250;
/** In waters this empty ships hardly get in each other's way, and the estimate is nearly exact. */
const SPARSE_SHARE = 0.08;
const FEW_HITS = 5;
/** Only a cell that is proved empty gets 0, even if no sampled layout used it. */
const LEAST_CHANCE = 0.0005;
/** The same shots always give the same chances, in the page as on the server. */
const SEED = 1;

export interface Chances {
  /** The chance of a ship in each cell that was not fired at, if every layout that fits is equally likely. */
  byCell: number[];
  exact: boolean;
}

export function chancesOn(chart: Chart): Chances {
  const [shortest, ...longer] = chart.squadrons;
  if (shortest?.length !== 1 || chart.margin > 0) return chancesOfAll(chart);

  // Where ships may touch, those of one cell are spread evenly over whatever the others leave.
  const { byCell, exact } = chancesOfAll({ ...chart, squadrons: longer });
  const share = shortest.count / (chart.unfired.length - cellsToHit(longer, chart));
  return { byCell: byCell.map((chance) => chance + (1 - chance) * share), exact };
}

function chancesOfAll(chart: Chart): Chances {
  const effort = Math.max((USUAL_SIZE / chart.size) ** 3, LEAST_EFFORT);
  const counted = countLayouts(chart, effort * COUNTING_STEPS);
  if (counted) return { byCell: counted, exact: true };

  const chances = sample(chart, effort) ?? estimate(chart);
  const berthsOn = countBerths(chart, ({ hidden, wounded }) => hidden.concat(wounded));
  const byCell = chances.map((chance, cell) => (at(berthsOn, cell) ? Math.max(chance, LEAST_CHANCE) : 0));
  return { byCell, exact: false };
}

function sample(chart: Chart, effort: number): number[] | undefined {
  const { squadrons, unfired, hits } = chart;
  const moves = Math.round(effort * SAMPLING_MOVES);
  const sparse = cellsToHit(squadrons, chart) < SPARSE_SHARE * unfired.length && hits.length <= FEW_HITS;
  if (sparse || moves < MOVES_A_SHIP * sum(squadrons.map(({ count }) => count))) return undefined;
  const random = quickRandom(SEED);
  const fleet = listChoices(chart);
  const walks = chart.margin > 0 && effort > LEAST_EFFORT ? WALKS_APART : 1;
  const chances = zeros(chart.size ** 2);
  for (let walk = 0; walk < walks; walk++) {
    const layout = findLayout(chart, fleet, effort * LAYOUT_SEARCH_STEPS, random);
    if (!layout) return undefined;
    const seen = sampleLayouts(chart, layout, Math.round(moves / Math.sqrt(walks)), random);
    for (const cell of unfired) add(chances, cell, at(seen, cell) / walks);
  }
  return chances;
}

/** The CPU's quick odds, scaled to add up to the cells that are left to hit. */
function estimate(chart: Chart): number[] {
  const { wounded, quarries } = reckonOdds(chart, NO_PREFERENCE);
  const rough = wounded.map((chance, cell) => {
    const hidden = sum(quarries.map(({ expected, chances }) => expected * at(chances, cell)));
    return { known: Math.min(chance, 1), hidden: hidden * Math.max(1 - chance, 0) };
  });
  const unfired = chart.unfired.map((cell) => rough[cell] as (typeof rough)[number]);
  const unaccounted = cellsToHit(chart.squadrons, chart) - sum(unfired.map(({ known }) => known));
  const scale = Math.max(unaccounted, 0) / (sum(unfired.map(({ hidden }) => hidden)) || 1);
  return rough.map(({ known, hidden }) => Math.min(known + scale * hidden, 1));
}

function cellsToHit(squadrons: Squadron[], { hits }: Chart): number {
  return sum(squadrons.map(({ length, count }) => length * count)) - hits.length;
}
