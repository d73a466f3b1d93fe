import { type Berth, berthsOf } from "../../inference/berths.ts";
import type { Chart } from "../../inference/chart.ts";
import { add, at, sum, zeros } from "../../inference/numbers.ts";
import type { Prior } from "../../inference/odds.ts";
import type { BoardRules } from "../../model/fleet.ts";
import type { PastMatch } from "../../model/types.ts";
import { learnFavouriteCells } from "./favourite-cells.ts";
import { Leaning, type PastFleets, readHistory } from "./history.ts";
import { type Doubt, learnMildHabits } from "./mild.ts";
import { strangerPrior } from "./people.ts";
import { learnRegions } from "./regions.ts";
import { learnReuse, mirrorImages, type Reuse } from "./reused-layouts.ts";
import { learnSpacing } from "./spacing.ts";

/** The chance that the opponent drops every habit, however long it has held. */
const CHANGE_OF_HEART = 0.03;
/** A repeat may take its ships from several recent layouts, as when each is a variation on a favourite. */
const MIXED_SHARE = 0.4;
const RECENT_LAYOUTS = 6;
/** Every theory is tested at every move, and mirror images are many. */
const LEAST_MIRROR_CREDENCE = 0.002;

/** One way that the present fleet may have been laid out: each ship at random, by habit or as before. */
export interface Theory {
  credence: number;
  /** These three add up to 1. */
  random: number;
  habit: number;
  kept: number;
  /** The ships of this many earlier layouts. */
  before: Berth[];
  layouts: number;
}

export interface LearntHabits {
  history: PastFleets;
  leaning: Leaning;
  reviseLeaning: Revision;
  spacing: number[];
  /** How far the very cells of past fleets are trusted, from 0 to 1. */
  favouriteCells: number;
  reuse: Reuse;
  theories: Theory[];
}

/** All that one or more earlier matches tell of an opponent, beyond what is expected of a stranger. */
function learnHabits(rules: BoardRules, past: PastMatch[], stranger: Prior): LearntHabits {
  const history = readHistory(rules, past);
  const leaning = new Leaning(history, stranger);
  learnRegions(history, leaning);
  const reuse = learnReuse(history, leaning);
  const doubts = learnMildHabits(history, leaning);
  const favouriteCells = learnFavouriteCells(history, leaning);
  const reviseLeaning = revisionOf(history, leaning, doubts);
  const spacing = learnSpacing(history);
  return {
    history,
    leaning,
    reviseLeaning,
    spacing,
    favouriteCells,
    reuse,
    theories: theorise(history, reuse),
  };
}

function theorise({ size, fleets }: PastFleets, { same, mirrored, kept }: Reuse): Theory[] {
  const again = (credence: number, layouts: Berth[][]): Theory => ({
    credence,
    random: 0,
    habit: 1 - kept,
    kept,
    before: layouts.flat(),
    layouts: layouts.length,
  });
  /** Shares a credence among some layouts, most of it to the latest. */
  function eachAgain(credence: number, layouts: Berth[][]): Theory[] {
    const recency = layouts.map((_, match) => 1 / (layouts.length - match));
    return layouts.map((layout, match) => again((credence * at(recency, match)) / sum(recency), [layout]));
  }

  const layouts = fleets.map(({ berths }) => berths);
  const recent = layouts.slice(-RECENT_LAYOUTS);
  const mirrors = eachAgain(mirrored, recent).flatMap(({ credence, before }) =>
    mirrorImages(before, size).map((image, _, images) => again(credence / images.length, [image])),
  );
  return [
    { credence: CHANGE_OF_HEART, random: 1, habit: 0, kept: 0, before: [], layouts: 1 },
    { credence: Math.max(1 - same - mirrored, 0), random: 0, habit: 1, kept: 0, before: [], layouts: 1 },
    again(same * MIXED_SHARE, recent),
    ...eachAgain(same * (1 - MIXED_SHARE), layouts),
    ...mirrors.filter(({ credence }) => credence > LEAST_MIRROR_CREDENCE),
  ];
}

/** Kept under the latest match, and so forgotten with it. */
const learnt = new WeakMap<PastMatch, { past: PastMatch[]; rules: string; habits: LearntHabits }>();

/**
 * `learnHabits`, but not again for the very same matches, as every move of a match would ask. Learning
 * costs several moves' time. It draws on no chance, so losing what was kept changes no shot.
 */
export function recallHabits(
  rules: BoardRules,
  matches: PastMatch[],
  byHand: boolean,
): LearntHabits | undefined {
  const past = matches.filter(({ fleet }) => fleet.length > 0);
  const latest = past.at(-1);
  if (!latest) return undefined;
  const key = `${byHand} ${rules.size}: ${rules.fleet.map(({ count, size }) => `${count} of ${size}`)}`;
  const known = learnt.get(latest);
  const samePast =
    known?.past.length === past.length && known.past.every((match, index) => match === past[index]);
  if (samePast && known.rules === key) return known.habits;
  const habits = learnHabits(rules, past, strangerPrior(rules.size, byHand));
  learnt.set(latest, { past, rules: key, habits });
  return habits;
}

/** The chances by berth for each of a chart's squadrons. */
type Revision = (chart: Chart) => number[][];

/**
 * The present fleet is one more sight of a mild habit: its wrecks show what is liked, and the misses what is not.
 * Each liking moves by that evidence times the doubt about it.
 */
function revisionOf({ size, counts }: PastFleets, leaning: Leaning, doubts: Doubt[]): Revision {
  const questions = doubts.map(({ taste, variance }) => {
    const meanIn = (berths: Berth[], length: number): number =>
      weightedMean(taste(size, length), berths, leaning.ofLength(length));
    const usual: number[] = [];
    for (const length of counts.keys()) usual[length] = meanIn(berthsOf(size, length), length);
    const excessIn = (berths: Berth[], length: number): number => meanIn(berths, length) - at(usual, length);
    return { taste, variance, excessIn };
  });

  return ({ sunk, squadrons }) => {
    const afloat = squadrons.map(({ length, count, hidden, wounded }) => {
      const room = hidden.concat(wounded);
      return { length, count, room, tilts: zeros(leaning.ofLength(length).length) };
    });
    for (const { taste, variance, excessIn } of questions) {
      const excesses = afloat.map(({ room, length }) => excessIn(room, length));
      const ofFleet =
        sum(sunk.map((wreck) => excessIn([wreck], wreck.length))) +
        sum(afloat.map(({ count }, squadron) => count * at(excesses, squadron)));
      afloat.forEach(({ length, room, tilts }, squadron) => {
        // A ship is no evidence of its own place.
        const step = variance * (ofFleet - at(excesses, squadron));
        const measures = taste(size, length);
        for (const { id } of room) add(tilts, id, step * at(measures, id));
      });
    }
    return afloat.map(({ length, room, tilts }) => tiltWithin(room, leaning.ofLength(length), tilts));
  };
}

/** Keeps the room's total chance, by which the theories were weighed. */
function tiltWithin(room: Berth[], chances: number[], tilts: number[]): number[] {
  const factors = tilts.map(Math.exp);
  const mean = weightedMean(factors, room, chances);
  return chances.map((chance, id) => (chance * at(factors, id)) / mean);
}

function weightedMean(values: number[], berths: Berth[], chances: number[]): number {
  let total = 0;
  let weight = 0;
  for (const { id } of berths) {
    total += at(chances, id) * at(values, id);
    weight += at(chances, id);
  }
  return total / weight;
}
