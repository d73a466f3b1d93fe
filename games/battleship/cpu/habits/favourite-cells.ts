import { berthsOf, spread } from "../../inference/berths.ts";
import { at, sum, zeros } from "../../inference/numbers.ts";
import { credence } from "./evidence.ts";
import type { Leaning, PastFleets } from "./history.ts";

const BURDEN = 2.5;
const LEAST_CREDENCE = 0.2;
/** A ship's cells come together, so they are worth less than as many separate sightings. */
const WORTH_OF_A_CELL = 0.6;

/**
 * Tilts the leaning towards cells that are used again and again, in whatever shape. How much the fleets
 * agree with one another says how far each cell's own count is to be trusted, which it gives, from 0 to 1.
 */
export function learnFavouriteCells({ size, counts, fleets }: PastFleets, leaning: Leaning): number {
  const likely = zeros(size * size);
  for (const [length, count] of counts) {
    for (const berth of berthsOf(size, length)) spread(berth, count * leaning.chanceOf(berth), likely);
  }
  const used = zeros(size * size);
  const usedSquared = zeros(size * size);
  for (const { berths, weight } of fleets) {
    for (const berth of berths) {
      spread(berth, weight, used);
      spread(berth, weight ** 2, usedSquared);
    }
  }
  const matches = sum(fleets.map(({ weight }) => weight));
  const matchesSquared = sum(fleets.map(({ weight }) => weight ** 2));
  const pairs = matches ** 2 - matchesSquared;

  // Summed over every two fleets: how far they stray from the leaning in the same cells.
  const agreement = sum(
    likely.map((chance, cell) => {
      const ofEachWithItself = at(usedSquared, cell) * (1 - 2 * chance) + matchesSquared * chance ** 2;
      return (at(used, cell) - matches * chance) ** 2 - ofEachWithItself;
    }),
  );
  if (pairs === 0 || agreement <= 0) return 0;
  const noise = 2 * pairs * sum(likely.map((chance) => (chance * (1 - chance)) ** 2));
  const belief = credence((WORTH_OF_A_CELL * agreement ** 2) / (2 * noise), BURDEN);
  if (belief < LEAST_CREDENCE) return 0;

  const trust = (belief * agreement) / (pairs * sum(likely.map((chance) => chance ** 2)));
  const liking = likely.map(
    (chance, cell) => ((1 + trust * at(used, cell)) / (1 + trust * matches * chance)) ** WORTH_OF_A_CELL,
  );
  for (const length of counts.keys()) {
    leaning.tilt(length, ({ first, last, step }) => {
      let factor = 1;
      for (let cell = first; cell <= last; cell += step) factor *= at(liking, cell);
      return factor;
    });
  }
  const sightings = (trust * matches * sum(likely)) / likely.length;
  return sightings / (1 + sightings);
}
