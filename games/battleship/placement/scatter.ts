import { makeCell, type Square, squaresFrom } from "../model/cells.ts";
import { type BoardRules, listShips, type Ship } from "../model/fleet.ts";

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

export const DRAWS = 20_000;

/** Every layout is equally likely. Gives nothing if the board is too tight for that. */
export function placeEvenly(rules: BoardRules, random: () => number): Ship[] | undefined {
  const anchors = scatter(rules, lengthsOf(rules), random, { draws: DRAWS, triesAShip: 1 });
  return anchors && shipsAt(anchors, rules, random);
}

export function shipsAt(packed: Anchor[], rules: BoardRules, random: () => number): Ship[] {
  const anchors = reflect(packed, rules.size, random);
  return listShips(rules.fleet).map(({ name, size }) => {
    const index = anchors.findIndex(({ length }) => length === size);
    const anchor = anchors.splice(index, 1)[0] as Anchor;
    return { name, cells: squaresFrom(anchor, size, anchor.vertical).map(makeCell) };
  });
}

export function lengthsOf({ fleet }: BoardRules): number[] {
  return listShips(fleet)
    .map(({ size }) => size)
    .sort((a, b) => b - a);
}

/** One of the board's eight symmetries, so that packing from the top left does not show. */
function reflect(anchors: Anchor[], size: number, random: () => number): Anchor[] {
  const [mirror, flip, transpose] = [random() < 0.5, random() < 0.5, random() < 0.5];
  return anchors.map(({ column, row, length, vertical }) => {
    const x = mirror ? size - column - (vertical ? 1 : length) : column;
    const y = flip ? size - row - (vertical ? length : 1) : row;
    return transpose
      ? { column: y, row: x, length, vertical: !vertical }
      : { column: x, row: y, length, vertical };
  });
}
