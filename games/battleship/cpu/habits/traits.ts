import { type Berth, berthsOf } from "../../inference/berths.ts";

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

export const TRAIT_COUNT = Object.keys(TRAITS).length;

const known: Uint8Array[][][] = [];

/** For each trait, the measure of every berth of one length. */
export function measuresOf(size: number, length: number): Uint8Array[] {
  known[size] ??= [];
  known[size][length] ??= Object.values(TRAITS).map(
    (trait) => new Uint8Array(berthsOf(size, length).map((berth) => trait(berth, size - 1))),
  );
  return known[size][length];
}
