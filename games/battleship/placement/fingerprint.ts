import { quickRandom } from "../../../engine/quick-random.ts";

/** More than the lines of the largest board with its margin, and than the longest ship. */
const LINES = 32;
const SHIPS_OF_A_LENGTH = 128;
const CORNERS = LINES * LINES;

const random = quickRandom(0);
const MARKS = Int32Array.from(
  { length: 2 * (CORNERS + LINES * SHIPS_OF_A_LENGTH) },
  () => random() * 2 ** 32,
);

/**
 * A Zobrist hash of a half-packed board: which cells are covered, and which ships are left. At 53 bits,
 * fewer than one in a million of the longest searches meets two positions with the same value.
 */
export class Fingerprint {
  private high = 0;
  private low = 0;

  get value(): number {
    return this.high * 2 ** 21 + (this.low >>> 11);
  }

  /** Shared corners cancel out, so the same cells give the same value however they were covered. */
  toggleBlock(column: number, row: number, width: number, height: number): void {
    const top = row * LINES + column;
    const bottom = top + height * LINES;
    this.toggle(top);
    this.toggle(top + width);
    this.toggle(bottom);
    this.toggle(bottom + width);
  }

  toggleShip(length: number, nth: number): void {
    this.toggle(CORNERS + length * SHIPS_OF_A_LENGTH + nth);
  }

  private toggle(mark: number): void {
    this.high ^= MARKS[2 * mark] as number;
    this.low ^= MARKS[2 * mark + 1] as number;
  }
}
