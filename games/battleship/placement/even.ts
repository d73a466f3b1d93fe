import { makeCell, squaresFrom } from "../model/cells.ts";
import { type BoardRules, listShips, type Ship } from "../model/fleet.ts";
import { type Anchor, scatter } from "./scatter.ts";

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
