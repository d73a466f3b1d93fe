import { measureBerths } from "../../inference/berths.ts";
import { at, sum, zeros } from "../../inference/numbers.ts";
import { credence } from "./evidence.ts";
import type { Leaning, PastFleets } from "./history.ts";

/** Something that a player may like more or less of: its measure in each berth of a length, about ±1. */
type Taste = (size: number, length: number) => number[];

/** Tastes that a habit is likely to mix. */
interface TasteFamily {
  tastes: Taste[];
  /** By how much a unit of one of them changes the log of a berth's chance, in a player who has the habit. */
  usualLiking: number;
}

const direction = measureBerths(({ vertical }) => (vertical ? 1 : -1));

/** The first step away from the edge counts most. */
const depth = measureBerths(({ top, left, bottom, right }, size) =>
  Math.sqrt((20 * Math.min(top, left, size - 1 - bottom, size - 1 - right)) / size),
);

/** The mean of a cosine with so many half waves over the board, along a stretch of rows or columns. */
function meanWave(from: number, to: number, halfWaves: number, size: number): number {
  if (halfWaves === 0) return 1;
  const pace = (Math.PI * halfWaves) / size;
  return (Math.SQRT2 * (Math.sin(pace * (to + 1)) - Math.sin(pace * from))) / (pace * (to + 1 - from));
}

/** The ripples with so many half waves, across and down together. Any smooth liking is a sum of ripples. */
function ripples(halfWaves: number): Taste[] {
  return zeros(halfWaves + 1).map((_, down) =>
    measureBerths(
      ({ left, right, top, bottom }, size) =>
        meanWave(left, right, halfWaves - down, size) * meanWave(top, bottom, down, size),
    ),
  );
}

/** Broadest first. Tuned by how well five fleets foretell the next, over habits drawn at random. */
const TASTE_FAMILIES: TasteFamily[] = [
  { tastes: [direction], usualLiking: 0.6 },
  { tastes: ripples(1), usualLiking: 0.45 },
  { tastes: [depth], usualLiking: 0.45 },
  { tastes: ripples(2), usualLiking: 0.28 },
  { tastes: ripples(3), usualLiking: 0.15 },
  { tastes: ripples(4), usualLiking: 0.12 },
];

/** Tastes × berths. The largest fleets get only the first families. */
const MAX_LOOKS = 60_000;

/** How much more of a taste the past ships had than the leaning expects, and the variance of that by chance. */
interface Excess {
  amount: number;
  variance: number;
}

/** A taste, and the variance of the liking for it that the past ships leave. */
export interface Doubt {
  taste: Taste;
  variance: number;
}

/**
 * A mild habit never meets a burden of proof in a few matches, but a little belief in each still pays. Tilts
 * the leaning by every taste, as far as the past ships show a liking for it, and gives the doubts left.
 */
export function learnMildHabits(history: PastFleets, leaning: Leaning): Doubt[] {
  const doubts: Doubt[] = [];
  let looks = 0;
  for (const { tastes, usualLiking } of TASTE_FAMILIES) {
    looks += tastes.length * leaning.berths;
    if (looks > MAX_LOOKS) break;
    const excesses = tastes.map((taste) => excessOf(taste, history, leaning));
    const { likings, variances } = estimateLikings(excesses, usualLiking);
    doubts.push(...tastes.map((taste, index) => ({ taste, variance: at(variances, index) })));
    for (const length of history.counts.keys()) {
      const measures = tastes.map((taste) => taste(history.size, length));
      leaning.tilt(length, ({ id }) =>
        Math.exp(measures.reduce((total, measure, taste) => total + at(likings, taste) * at(measure, id), 0)),
      );
    }
  }
  return doubts;
}

/** The posterior of each liking, if half of all players have no such habit and the others' likings are normal. */
function estimateLikings(
  excesses: Excess[],
  usualLiking: number,
): { likings: number[]; variances: number[] } {
  const spread = usualLiking ** 2;
  const likings = excesses.map(({ amount, variance }) => (amount * spread) / (1 + variance * spread));
  const evidence = excesses.map(
    ({ amount, variance }, taste) => (amount * at(likings, taste) - Math.log1p(variance * spread)) / 2,
  );
  const belief = credence(sum(evidence), 0);
  return {
    likings: likings.map((liking) => belief * liking),
    variances: excesses.map(({ variance }) => (belief * spread) / (1 + variance * spread)),
  };
}

function excessOf(taste: Taste, { size, counts, fleets }: PastFleets, leaning: Leaning): Excess {
  const matches = sum(fleets.map(({ weight }) => weight));
  const excess = { amount: 0, variance: 0 };
  for (const [length, count] of counts) {
    const measures = taste(size, length);
    const chances = leaning.ofLength(length);
    let mean = 0;
    let meanSquare = 0;
    for (let id = 0; id < measures.length; id++) {
      mean += at(chances, id) * at(measures, id);
      meanSquare += at(chances, id) * at(measures, id) ** 2;
    }
    excess.amount -= matches * count * mean;
    excess.variance += matches * count * (meanSquare - mean ** 2);
  }
  for (const { berths, weight } of fleets) {
    for (const { length, id } of berths) excess.amount += weight * at(taste(size, length), id);
  }
  return excess;
}
