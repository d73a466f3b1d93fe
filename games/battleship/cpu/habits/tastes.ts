import { measureBerths } from "../../inference/berths.ts";
import { zeros } from "../../inference/numbers.ts";

/** Something that a player may like more or less of: its measure in each berth of a length, about ±1. */
export type Taste = (size: number, length: number) => number[];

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
export const TASTE_FAMILIES: TasteFamily[] = [
  { tastes: [direction], usualLiking: 0.6 },
  { tastes: ripples(1), usualLiking: 0.45 },
  { tastes: [depth], usualLiking: 0.45 },
  { tastes: ripples(2), usualLiking: 0.28 },
  { tastes: ripples(3), usualLiking: 0.15 },
  { tastes: ripples(4), usualLiking: 0.12 },
];
