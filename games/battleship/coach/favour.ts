import type { Chart } from "../inference/chart.ts";
import { add, at, sum, zeros } from "../inference/numbers.ts";
import type { Odds } from "../inference/odds.ts";
import { claimedBy, type Slots } from "./slots.ts";
import type { Symmetry } from "./symmetry.ts";

/** A berth's favour moves little until it has been seen in about this many layouts. */
const CAUTION = 3;
/** Berths that go together all learn the same lesson, so each takes only a part of it. */
const PACE = 0.6;
/** How much of the traffic on a berth's cells counts against it at first. Tuned, like the two above. */
const CROWDING = 0.6;

/** What a round of deals says of each slot. */
export interface Tally {
  /** The deals that laid a ship there, finished or not. */
  tried: number[];
  /** The weight of the layouts with a ship there, in units of one evenly drawn layout. */
  found: number[];
}

/** The first favour of each slot: the less a ship there is in the way of the hidden ones, the more. */
export function elbowRoom(chart: Chart, { berths }: Slots, { quarries }: Odds): number[] {
  const traffic = zeros(chart.size ** 2);
  for (const { squadron, expected, chances } of quarries) {
    for (const cell of chart.unfired) add(traffic, cell, (expected * at(chances, cell)) / squadron.length);
  }
  return berths.map((berth) =>
    berth ? Math.exp(-CROWDING * sum(claimedBy(berth, chart).map((cell) => at(traffic, cell)))) : 0,
  );
}

/** For each slot, the first whose berth is an image of its own. Those learn as one. */
export function findTwins({ berths }: Slots, symmetries: Symmetry[]): number[] {
  const firsts = new Map<number, number>();
  return berths.map((berth, slot) => {
    if (!berth || symmetries.length === 1) return slot;
    const ends = symmetries.map((turn) => {
      const [bow, stern] = [at(turn, berth.first), at(turn, berth.last)];
      return Math.min(bow, stern) * turn.length + Math.max(bow, stern);
    });
    const key = Math.min(...ends);
    if (!firsts.has(key)) firsts.set(key, slot);
    return firsts.get(key) as number;
  });
}

/** Favours the berths that weighed more than their share of the deals, so that later weights are more even. */
export function learn(favour: number[], { wounded, hidden }: Slots, twins: number[], tally: Tally): void {
  const [tried, found] = [pool(tally.tried, twins), pool(tally.found, twins)];
  const onHits = { from: 0, to: Math.ceil(wounded.length / 8) };
  for (const { from, to } of [onHits, ...hidden]) {
    const total = (bySlot: number[]): number => sum(bySlot.slice(8 * from, 8 * to));
    const worthOfATry = total(found) / (total(tried) || 1);
    for (let slot = 8 * from; slot < 8 * to; slot++) {
      const twin = at(twins, slot);
      const surprise = (at(found, twin) + CAUTION) / (at(tried, twin) * worthOfATry + CAUTION);
      favour[slot] = at(favour, slot) * surprise ** PACE;
    }
  }
}

function pool(bySlot: number[], twins: number[]): number[] {
  const pooled = bySlot.map(() => 0);
  for (let slot = 0; slot < twins.length; slot++) add(pooled, at(twins, slot), at(bySlot, slot));
  return pooled;
}
