import { type Berth, berthsOf } from "../inference/berths.ts";

/** Gives a measure of every berth of a length, by its id, and works that out only once. */
export function measureBerths(
  measure: (berth: Berth, size: number) => number,
): (size: number, length: number) => number[] {
  const known: number[][][] = [];
  return (size, length) => {
    known[size] ??= [];
    known[size][length] ??= berthsOf(size, length).map((berth) => measure(berth, size));
    return known[size][length];
  };
}
