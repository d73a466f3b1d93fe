import { cellsIn } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";
import { at, sum } from "../inference/numbers.ts";
import type { Slots } from "./slots.ts";

/** A set of hits is the bits of one integer. */
const MOST_HITS = 30;

/** Some of the hits are covered, and the first of the others is next. */
export interface Stage {
  done: boolean;
  moves: Cover[];
  /** About how many ways there are to finish, by the ships used: a number with a digit for each length. */
  ways: Float64Array;
}

/** A ship over the next hit. */
export interface Cover {
  slot: number;
  length: number;
  /** What it adds to the ships used, in whose digit it is one of at most `most`. */
  stride: number;
  most: number;
  next: Stage;
}

/**
 * Counts the ways to share the hits out among the fleet, as if ships could clash only on a hit. Dealing by
 * these, no ship is spent on one hit that was needed for another, and no explanation is overlooked.
 */
export interface Lookahead {
  start: Stage;
  /** Counts again, with each berth counting as much as its slot's favour. */
  weigh(favour: number[]): void;
  /** What each count takes. */
  steps: number;
}

/** Gives nothing if a count would take too many steps. `room` is what each hidden slot counts for. */
export function lookAhead(
  chart: Chart,
  slots: Slots,
  room: number[],
  maxSteps: number,
): Lookahead | undefined {
  const { hits, hitLayer, squadrons } = chart;
  let fleets = 1;
  const digits = squadrons.map(({ length, count, wounded }) => {
    const digit = { length, count, stride: fleets, most: Math.min(count, hits.length, wounded.length) };
    fleets *= digit.most + 1;
    return digit;
  });
  if (hits.length > MOST_HITS || fleets * digits.length > maxSteps) return undefined;
  const berths = slots.wounded.map((berth, slot) => ({
    ...(digits.find(({ length }) => length === berth.length) as Digit),
    slot,
    covers: sum(cellsIn(berth, hitLayer).map((hit) => 1 << hits.indexOf(hit))),
  }));

  const end: Stage = { done: true, moves: [], ways: waysToHide(digits, fleets, slots, room) };
  /** By the hits left to cover. Each comes after those that it leads to. */
  const stages = new Map([[0, end]]);
  let steps = 0;
  function stageWith(left: number): Stage {
    const known = steps > maxSteps ? end : stages.get(left);
    if (known) return known;
    const open = berths.filter(({ covers }) => covers & left & -left && !(covers & ~left));
    steps += berths.length + (1 + open.length) * fleets;
    const moves = open.map(({ slot, length, stride, most, covers }) => ({
      slot,
      length,
      stride,
      most,
      next: stageWith(left ^ covers),
    }));
    const stage = { done: false, moves, ways: new Float64Array(fleets) };
    stages.set(left, stage);
    return stage;
  }
  const start = stageWith(2 ** hits.length - 1);

  function weigh(favour: number[]): void {
    for (const stage of stages.values()) if (!stage.done) weighStage(stage, favour);
  }
  return steps <= maxSteps ? { start, weigh, steps } : undefined;
}

/** The place of one squadron in the number that says which ships are used. */
interface Digit {
  length: number;
  count: number;
  stride: number;
  most: number;
}

/** By the ships used on hits, the ways to hide the others, if none were in another's way. */
function waysToHide(digits: Digit[], fleets: number, { hidden }: Slots, room: number[]): Float64Array {
  const ways = new Float64Array(fleets).fill(1);
  for (const { length, from, to } of hidden) {
    const { count, stride, most } = digits.find((digit) => digit.length === length) as Digit;
    const berths = sum(room.slice(8 * from, 8 * to));
    for (let used = 0; used < fleets; used++) {
      for (let sisters = count - (Math.floor(used / stride) % (most + 1)); sisters > 0; sisters--)
        ways[used] = ((ways[used] as number) * berths) / sisters;
    }
  }
  return ways;
}

function weighStage({ moves, ways }: Stage, favour: number[]): void {
  ways.fill(0);
  for (const { slot, stride, most, next } of moves) {
    const odds = at(favour, slot);
    for (let higher = 0; higher < ways.length; higher += stride * (most + 1)) {
      for (let used = higher; used < higher + stride * most; used++)
        ways[used] = (ways[used] as number) + odds * (next.ways[used + stride] as number);
    }
  }
}
