import type { Berth } from "../inference/berths.ts";
import { at, zeros } from "../inference/numbers.ts";
import { indexOfCell } from "../model/cells.ts";
import type { PastMatch } from "../model/types.ts";
import { fading } from "./habits/history.ts";
import type { Rehearser } from "./rehearse.ts";

/** Times are shares of the board. A fleet that lasts this long has almost always won. */
export const LONG_ENOUGH = 0.62;
/** A cell that an opponent's search never reached counts this much after its end. */
const UNREACHED_DELAY = 0.2;
/** Matches are lost by the searches that end early, so time short of enough costs more the more there is. */
const COST_OF_EARLINESS = 3;
/** A fleet found this much too early has lost anyway. */
const HOPELESS = 0.32;

/** For each cell, when a search came to it, as a share of the board; and how much that search counts. */
interface Search {
  times: number[];
  weight: number;
}

/** When, on average, the searches would have found a ship in this berth. */
export function lateness({ first, last, step }: Berth, searches: Search[]): number {
  let total = 0;
  let weights = 0;
  for (const { times, weight } of searches) {
    let found = Infinity;
    for (let cell = first; cell <= last; cell += step) found = Math.min(found, at(times, cell));
    total += weight * found;
    weights += weight;
  }
  return total / weights;
}

function timesOf(fired: number[], size: number, delay: number): number[] {
  const cells = size * size;
  const times = zeros(cells).fill(fired.length / cells + delay);
  fired.forEach((cell, shot) => {
    times[cell] = shot / cells;
  });
  return times;
}

/** The opponent's own, after one that stands for most people's: from the centre outwards. */
export function pastSearches(past: PastMatch[], size: number): Search[] {
  const offCentre = (line: number): number => Math.abs((2 * line + 1) / size - 1);
  const outwards = zeros(size * size).map(
    (_, cell) => (LONG_ENOUGH * (offCentre(cell % size) ** 2 + offCentre(Math.floor(cell / size)) ** 2)) / 2,
  );
  return [
    { times: outwards, weight: 1 },
    ...past.map(({ shots }, match) => ({
      times: timesOf(
        shots.map((cell) => indexOfCell(cell, size)),
        size,
        UNREACHED_DELAY,
      ),
      weight: fading(past.length - 1 - match),
    })),
  ];
}

/** How the usual bot would search for one more ship beside these. */
export function rehearsedSearch(rehearser: Rehearser, others: Berth[], random: () => number): Search {
  const { size } = rehearser;
  const fired = rehearser.search(others, Math.floor(LONG_ENOUGH * size * size), random);
  const times = timesOf(fired, size, 0).map(
    (time) => time - COST_OF_EARLINESS * Math.min(LONG_ENOUGH - time, HOPELESS) ** 2,
  );
  return { times, weight: 1 };
}
