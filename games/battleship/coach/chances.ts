import { anyCovers, type Berth, clashesWithAny, covers, spread } from "../inference/berths.ts";
import { type Chart, drawChart, type Squadron } from "../inference/chart.ts";
import { at, sum, zeros } from "../inference/numbers.ts";
import { type Odds, plainOdds } from "../inference/odds.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";
import { cellsToHit, plainlyImpossible, sankTooMany, withProofs } from "./proofs.ts";
import { sampleLayouts } from "./sample-layouts.ts";
import { evenOut, type Symmetry, setUpright } from "./symmetry.ts";

/** The most steps for one position on 10 × 10, of which a review has two hundred. */
const COUNTING_STEPS = 120_000;
const SAMPLING_STEPS = 20_000_000;
/** A match on a smaller board has far fewer hard positions, so each can have more steps; on a larger, fewer. */
const USUAL_SIZE = 10;
const LEAST_EFFORT = 0.25;
const MOST_SAMPLING_EFFORT = 1.5;

/** In evenly drawn layouts. Sampling stops at a standard error of 0.009, and one above 0.012 is rough. */
const AMPLE_WORTH = 3000;
const FAIR_WORTH = 1800;
/** The estimate is about as far out as a sample of this many, so it takes over where sampling finds little. */
const WORTH_OF_ESTIMATE = 10;
/** With more ships than this, or more ships times berths, the steps would not buy a sample worth having. */
const MOST_SHIPS_SAMPLED = 30;
const MOST_BERTHS_LAID = 30_000;

export interface Chances {
  /** The chance of a ship in each cell that was not fired at, if every layout that fits is equally likely. */
  byCell: number[];
  /** The cells that were not fired at. */
  unfired: number[];
  exact: boolean;
  /** A chance may be out by more than 0.05. */
  rough: boolean;
}

type Reckoning = Omit<Chances, "unfired">;

/**
 * The chances after some shots, in any order, or nothing if it is proved that no layout fits them.
 * A chance is 0 or 1 only where that is proved, and a mirrored position gets the mirrored chances.
 */
export function chancesAfter(rules: BoardRules, shots: Shot[]): Chances | undefined {
  if (sankTooMany(rules, shots)) return undefined;
  const { turn, symmetries, shots: turned } = setUpright(rules.size, shots);
  const chart = drawChart(rules, turned);
  const found = plainlyImpossible(chart) ? undefined : reckonWithSingles(chart, symmetries);
  if (!found) return undefined;
  const unfired = new Set(chart.unfired);
  return {
    ...found,
    byCell: turn.map((cell) => at(found.byCell, cell)),
    unfired: [...turn.keys()].filter((cell) => unfired.has(at(turn, cell))),
  };
}

/** The same for a chart whose berths were chosen by other rules, where a ship on a hit may have sunk. */
export function chancesOn(chart: Chart): Chances | undefined {
  const unturned = [...Array(chart.size ** 2).keys()];
  const found = plainlyImpossible(chart) ? undefined : reckonWithSingles(chart, [unturned]);
  return found && { ...found, unfired: chart.unfired };
}

/** Where ships may touch, those of one cell that no hit can be are spread evenly over whatever the others leave. */
function reckonWithSingles(chart: Chart, symmetries: Symmetry[]): Reckoning | undefined {
  const [shortest, ...squadrons] = chart.squadrons;
  if (shortest?.length !== 1 || shortest.wounded.length > 0 || chart.margin > 0)
    return reckon(chart, symmetries);
  const longer = { ...chart, squadrons };
  const found = reckon(longer, symmetries);
  const share = shortest.count / (chart.unfired.length - cellsToHit(longer));
  return found && { ...found, byCell: found.byCell.map((chance) => chance + (1 - chance) * share) };
}

function reckon(chart: Chart, symmetries: Symmetry[]): Reckoning | undefined {
  const effort = Math.max((USUAL_SIZE / chart.size) ** 3, LEAST_EFFORT);
  const counted = countLayouts(chart, effort * COUNTING_STEPS);
  if (counted?.total === 0) return undefined;
  if (counted)
    return { byCell: counted.on.map((layouts) => layouts / counted.total), exact: true, rough: false };

  const found = approximate(chart, symmetries, Math.min(effort, MOST_SAMPLING_EFFORT) * SAMPLING_STEPS);
  return found && { ...found, byCell: withProofs(evenOut(found.byCell, symmetries), chart), exact: false };
}

function approximate(
  chart: Chart,
  symmetries: Symmetry[],
  steps: number,
): Omit<Reckoning, "exact"> | undefined {
  const odds = plainOdds(chart);
  const { byCell, sparse } = estimate(chart, odds);
  if (sparse || !canSample(chart)) return { byCell, rough: !sparse };
  const sample = sampleLayouts(chart, odds, symmetries, { worth: AMPLE_WORTH, steps });
  if (!sample) return undefined;
  const { worth, shipsOn } = sample;
  return {
    byCell: byCell.map(
      (chance, cell) => (at(shipsOn, cell) + WORTH_OF_ESTIMATE * chance) / (worth + WORTH_OF_ESTIMATE),
    ),
    rough: worth < FAIR_WORTH,
  };
}

function canSample({ squadrons }: Chart): boolean {
  const ships = sum(squadrons.map(({ count }) => count));
  const berths = sum(squadrons.map(({ hidden, wounded }) => hidden.length + wounded.length));
  return ships <= MOST_SHIPS_SAMPLED && ships * berths <= MOST_BERTHS_LAID;
}

/** Where no cell is likelier than this to hide a ship, ships hardly get in each other's way. */
const SPARSE_CHANCE = 0.06;
/** The quick odds always explain this many hits in full. */
const FEW_HITS = 2;

interface Estimate {
  byCell: number[];
  /** The waters are so empty that the estimate is nearly exact. */
  sparse: boolean;
}

/** The CPU's quick odds, scaled to add up to the cells that are left to hit. */
function estimate(chart: Chart, { wounded, quarries }: Odds): Estimate {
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

/** Counts the layouts that fit, and those with a ship on each cell, unless that takes too many steps. */
function countLayouts(chart: Chart, maxSteps: number): { total: number; on: number[] } | undefined {
  const { size, margin, hits } = chart;
  const layoutsOn = zeros(size * size);
  const unplaced = chart.squadrons.map((squadron) => ({ squadron, left: squadron.count })).reverse();
  const placed: Berth[] = [];
  const water = chart.unfired.length - cellsToHit(chart);
  let steps = 0;
  /** The layouts with a loose single on any one cell that no other ship is on. */
  let singlesOn = 0;

  function isFree(berth: Berth): boolean {
    steps += 1 + placed.length;
    return !clashesWithAny(berth, placed, margin);
  }

  function withShip(berth: Berth, ships: { left: number }, countRest: () => number): number {
    placed.push(berth);
    ships.left--;
    const singlesBefore = singlesOn;
    const layouts = countRest();
    ships.left++;
    placed.pop();
    spread(berth, layouts - (singlesOn - singlesBefore), layoutsOn);
    return layouts;
  }

  function coverHits(from: number): number {
    const hit = hits[from];
    if (hit === undefined) return placeHidden(undefined, 0);
    if (anyCovers(placed, hit, size)) return coverHits(from + 1);
    let layouts = 0;
    for (const ships of unplaced) {
      if (ships.left === 0 || steps > maxSteps) continue;
      steps += ships.squadron.wounded.length;
      for (const berth of ships.squadron.wounded) {
        if (covers(berth, hit, size) && isFree(berth))
          layouts += withShip(berth, ships, () => coverHits(from + 1));
      }
    }
    return layouts;
  }

  /** Ships of one length take their berths in order, so that no layout is counted twice. */
  function placeHidden(previous: Squadron | undefined, after: number): number {
    const ships = unplaced.find(({ left }) => left > 0);
    if (!ships) return 1;
    const { squadron } = ships;
    if (squadron.length === 1 && margin === 0) return scatterSingles(ships.left);
    const end = squadron.hidden.length - ships.left;
    let layouts = 0;
    for (let index = squadron === previous ? after : 0; index <= end && steps <= maxSteps; index++) {
      const berth = squadron.hidden[index] as Berth;
      if (isFree(berth)) layouts += withShip(berth, ships, () => placeHidden(squadron, index + 1));
    }
    return layouts;
  }

  /** Where ships may touch, those of one cell come last, and take any of the cells that are left. */
  function scatterSingles(singles: number): number {
    const free = water + singles;
    singlesOn += choose(free - 1, singles - 1);
    return choose(free, singles);
  }

  const total = coverHits(0);
  for (const cell of chart.unfired) layoutsOn[cell] = Math.min(at(layoutsOn, cell) + singlesOn, total);
  return steps <= maxSteps ? { total, on: layoutsOn } : undefined;
}

function choose(from: number, taken: number): number {
  let ways = 1;
  for (let count = 1; count <= taken; count++) ways = (ways * (from - taken + count)) / count;
  return ways;
}
