import { MAX_SIZE } from "../model/cells.ts";

// It is born of fractions so that the engine stores it, and every copy, as plain doubles. When arrays
// of all kinds went through `at` and `add`, a move took far longer.
const ZEROS = Array.from({ length: 2 * MAX_SIZE ** 2 }, () => 0.5).fill(0);

/** A number for each cell or each berth, or fewer. */
export function zeros(length: number): number[] {
  return ZEROS.slice(0, length);
}

/** Reads an index that is known to be in range. */
export function at(values: number[], index: number): number {
  return values[index] as number;
}

export function add(values: number[], index: number, amount: number): void {
  values[index] = at(values, index) + amount;
}

export function sum(values: number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function pick<T>(items: T[], random: () => number): T {
  return items[Math.floor(random() * items.length)] as T;
}

/** Scores this close differ by rounding alone. */
const TIE = 1e-9;

/** The item with the highest score. Chance settles a tie. */
export function pickBest<T>(items: T[], score: (item: T) => number, random: () => number): T {
  let best: T[] = [];
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top + TIE) {
      best = [item];
      top = value;
    } else if (value >= top - TIE) best.push(item);
  }
  return pick(best, random);
}
