import { type Berth, berthsOf } from "../../inference/berths.ts";
import type { Chart } from "../../inference/chart.ts";
import { add, at, sum, zeros } from "../../inference/numbers.ts";
import type { Leaning, PastFleets } from "./history.ts";
import type { Doubt } from "./mild.ts";

/** The chances by berth for each of a chart's squadrons. */
export type Revision = (chart: Chart) => number[][];

/**
 * The present fleet is one more sight of a mild habit: its wrecks show what is liked, and the misses what is not.
 * Each liking moves by that evidence times the doubt about it.
 */
export function revisionOf({ size, counts }: PastFleets, leaning: Leaning, doubts: Doubt[]): Revision {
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
