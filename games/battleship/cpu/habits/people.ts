import { type Berth, cellsOf, measureBerths } from "../../inference/berths.ts";
import { at } from "../../inference/numbers.ts";
import { NO_PREFERENCE, type Prior } from "../../inference/odds.ts";

/**
 * People's liking for a cell, by how far its row and its column are from the edge: 0, 1, 2, or more.
 * Fitted by bench/cpu/people.ts to 56,837 classic fleets from https://github.com/cliambrown/battleship-data
 * (MIT, © 2021 cliambrown). Few berths cover a corner, so it takes much liking to fill one as people do.
 */
const LIKING = [
  [1.98, 1.24, 1.07, 1.04],
  [1.24, 1.1, 1.03, 0.99],
  [1.07, 1.03, 0.98, 0.9],
  [1.04, 0.99, 0.9, 0.89],
];
const DEEPEST = LIKING.length - 1;
/** The data has no longer ship, and one must not be liked without bound for its many cells. */
const LONGEST_SEEN = 5;
/** A ship of one cell fills every cell alike as it is. This leaves it only people's lean to the rim. */
const SHARE_OF_A_SINGLE = 0.3;

function liking(berth: Berth, size: number): number {
  const depth = (line: number): number => Math.min(line, size - 1 - line, DEEPEST);
  let product = 1;
  for (const cell of cellsOf(berth))
    product *= at(LIKING[depth(Math.floor(cell / size))] as number[], depth(cell % size));
  return product ** (berth.length === 1 ? SHARE_OF_A_SINGLE : Math.min(LONGEST_SEEN / berth.length, 1));
}

const likings = measureBerths(liking);

/** Where to expect the ships of an opponent who has not been seen before. */
export function strangerPrior(size: number, byHand: boolean): Prior {
  return byHand ? ({ length, id }) => at(likings(size, length), id) : NO_PREFERENCE;
}
