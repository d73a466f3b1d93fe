import { type Berth, cellsIn } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";

/** A berth that fits the chart, and the hits that a ship there would account for, in reading order. */
export interface Spot {
  berth: Berth;
  hits: number[];
}

/** Every spot open to ships of one length. */
export interface Choices {
  hidden: Spot[];
  /** By the cell of a hit. */
  through: (Spot[] | undefined)[];
}

export interface PlacedShip {
  choices: Choices;
  spot: Spot;
}

const NO_HITS: number[] = [];

/** One entry for each ship afloat, longest first. Ships of one length share theirs. */
export function listChoices({ size, hitLayer, squadrons }: Chart): Choices[] {
  return squadrons.toReversed().flatMap(({ count, hidden, wounded }) => {
    const through = new Array<Spot[] | undefined>(size * size);
    for (const berth of wounded) {
      const spot = { berth, hits: cellsIn(berth, hitLayer) };
      for (const hit of spot.hits) {
        through[hit] ??= [];
        through[hit].push(spot);
      }
    }
    const choices = { hidden: hidden.map((berth) => ({ berth, hits: NO_HITS })), through };
    return new Array<Choices>(count).fill(choices);
  });
}
