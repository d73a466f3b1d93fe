import type { Square } from "../model/cells.ts";
import type { BoardRules } from "../model/fleet.ts";

/** Where one ship lies: its top left end, its length and its direction. */
export interface Anchor extends Square {
  length: number;
  vertical: boolean;
}

/**
 * Draws an orientation, a column and a row for each ship, longest first. A ship that clashes gets
 * `triesAShip` draws before the whole fleet starts again; with one, every layout is equally likely.
 */
export function scatter(
  { size, touching }: BoardRules,
  lengths: number[],
  random: () => number,
  { draws, triesAShip }: { draws: number; triesAShip: number },
): Anchor[] | undefined {
  // A row is a bit mask of the cells that no other ship may use.
  const taken = new Int32Array(size);
  const margin = touching ? 0 : 1;
  let anchors: Anchor[] = [];
  let tries = 0;
  for (let draw = 0; draw < draws; draw++) {
    const length = lengths[anchors.length] as number;
    const vertical = random() < 0.5;
    const width = vertical ? 1 : length;
    const height = vertical ? length : 1;
    const column = Math.floor(random() * (size - width + 1));
    const row = Math.floor(random() * (size - height + 1));
    const mask = ((1 << width) - 1) << column;

    let clash = 0;
    for (let line = row; line < row + height; line++) clash |= (taken[line] as number) & mask;
    if (!clash) {
      if (anchors.push({ column, row, length, vertical }) === lengths.length) return anchors;
      const halo = mask | (mask << margin) | (mask >> margin);
      for (let line = Math.max(row - margin, 0); line < Math.min(row + height + margin, size); line++) {
        taken[line] = (taken[line] as number) | halo;
      }
      tries = 0;
    } else if (++tries === triesAShip) {
      taken.fill(0);
      anchors = [];
      tries = 0;
    }
  }
  return undefined;
}
