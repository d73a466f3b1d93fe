import { type Berth, berthsOf } from "../../inference/berths.ts";
import { add, at, sum, zeros } from "../../inference/numbers.ts";
import { evidence, oddsFactor, type Sightings } from "./evidence.ts";
import type { Leaning, PastFleets } from "./history.ts";

/** Measures a berth with a whole number from 0 to twice `far`, the board's last row and column. */
type Trait = (berth: Berth, far: number) => number;

const rowsFromEdge = ({ top, bottom }: Berth, far: number): number => Math.min(top, far - bottom);
const columnsFromEdge = ({ left, right }: Berth, far: number): number => Math.min(left, far - right);
/** How far from both ends of an axis a stretch of it reaches. */
const reach = (from: number, to: number, far: number): number => Math.min(to, far - from, far >> 1);

/** A habit is a liking for berths that measure at most, or more than, some value of one of these. */
const TRAITS: Record<string, Trait> = {
  direction: ({ vertical }) => Number(vertical),
  top: ({ top }) => top,
  bottom: ({ bottom }) => bottom,
  left: ({ left }) => left,
  right: ({ right }) => right,
  rowsFromEdge,
  columnsFromEdge,
  nearestToEdge: (berth, far) => Math.min(rowsFromEdge(berth, far), columnsFromEdge(berth, far)),
  deepestFromEdge: ({ top, bottom, left, right }, far) =>
    Math.min(reach(top, bottom, far), reach(left, right, far)),
  fromCorner: (berth, far) => Math.max(rowsFromEdge(berth, far), columnsFromEdge(berth, far)),
  alongDiagonal: ({ top, bottom, left, right }) => (top + bottom + left + right) >> 1,
  alongOtherDiagonal: ({ top, bottom, left, right }, far) => far + ((top + bottom - left - right) >> 1),
  fromDiagonal: ({ top, bottom, left, right }) => Math.abs(top + bottom - left - right) >> 1,
  fromOtherDiagonal: ({ top, bottom, left, right }, far) =>
    Math.abs(top + bottom + left + right - 2 * far) >> 1,
  oddLine: ({ vertical, top, left }) => (vertical ? left : top) % 2,
};

const TRAIT_COUNT = Object.keys(TRAITS).length;

const known: Uint8Array[][][] = [];

/** For each trait, the measure of every berth of one length. */
function measuresOf(size: number, length: number): Uint8Array[] {
  known[size] ??= [];
  known[size][length] ??= Object.values(TRAITS).map(
    (trait) => new Uint8Array(berthsOf(size, length).map((berth) => trait(berth, size - 1))),
  );
  return known[size][length];
}

/** High, because the best of a few hundred questions always looks good by chance. */
const BURDEN = 8;
/** A habit that falls this far short of the burden is not worth a look. */
const LEAST_EVIDENCE = BURDEN - 1;
/** Enough for the four sides of a box. */
const MAX_HABITS = 4;
/** Each habit takes a look at every berth. This leaves the largest fleets one habit, and some milliseconds. */
const MAX_LOOKS = 20_000;

/** "Does a ship of these lengths measure at most `limit` by this trait?", and its answers so far. */
interface Threshold {
  lengths: number[];
  trait: number;
  limit: number;
  sightings: Sightings;
}

/** For one trait, how many past ships had each measure, and how many the leaning expects. */
interface Histogram {
  seen: number[];
  expected: number[];
}

/**
 * Tilts the leaning by the question whose answers surprise it most, then asks again, so that
 * one habit is never counted twice through two traits that go together.
 */
export function learnRegions(history: PastFleets, leaning: Leaning): void {
  const habits = Math.min(Math.floor(MAX_LOOKS / leaning.berths), MAX_HABITS);
  for (let habit = 0; habit < habits; habit++) {
    const threshold = mostTelling(history, leaning);
    if (!threshold) return;
    const factor = oddsFactor(threshold.sightings, BURDEN);
    for (const length of threshold.lengths) {
      const measures = measuresOf(history.size, length)[threshold.trait] as Uint8Array;
      leaning.tilt(length, ({ id }) => ((measures[id] as number) <= threshold.limit ? factor : 1));
    }
  }
}

/** Asks of the shortest ships, which decide a match and often get a place of their own, and of the fleet. */
function mostTelling(history: PastFleets, leaning: Leaning): Threshold | undefined {
  const histograms = zeros(TRAIT_COUNT).map(
    (): Histogram => ({ seen: zeros(2 * history.size), expected: zeros(2 * history.size) }),
  );
  const lengths: number[] = [];
  let best: Threshold | undefined;
  let strongest = LEAST_EVIDENCE;
  for (const length of history.counts.keys()) {
    lengths.push(length);
    addShips(histograms, length, history, leaning);
    if (lengths.length > 1 && lengths.length < history.counts.size) continue;
    histograms.forEach(({ seen, expected }, trait) => {
      const sightings = { seen: 0, of: sum(seen), byChance: 0 };
      for (let limit = 0; limit < expected.length; limit++) {
        if (at(expected, limit) === 0) continue;
        sightings.seen += at(seen, limit);
        sightings.byChance += at(expected, limit) / sightings.of;
        const strength = evidence(sightings);
        if (strength <= strongest) continue;
        strongest = strength;
        best = { lengths: [...lengths], trait, limit, sightings: { ...sightings } };
      }
    });
  }
  return best;
}

function addShips(
  histograms: Histogram[],
  length: number,
  { size, fleets }: PastFleets,
  leaning: Leaning,
): void {
  const ships: { id: number; weight: number }[] = [];
  for (const { berths, weight } of fleets) {
    for (const berth of berths) if (berth.length === length) ships.push({ id: berth.id, weight });
  }
  const total = sum(ships.map(({ weight }) => weight));
  const chances = leaning.ofLength(length);
  measuresOf(size, length).forEach((measures, trait) => {
    const { seen, expected } = histograms[trait] as Histogram;
    for (const { id, weight } of ships) add(seen, measures[id] as number, weight);
    for (let id = 0; id < measures.length; id++)
      add(expected, measures[id] as number, total * at(chances, id));
  });
}
