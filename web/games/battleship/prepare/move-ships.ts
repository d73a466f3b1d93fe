import type { Refused } from "../../../../engine/outcome.ts";
import { makeCell, type Square, squareOf, squaresFrom } from "../../../../games/battleship/model/cells.ts";
import type { BoardRules, Ship } from "../../../../games/battleship/model/fleet.ts";
import { findClash } from "../../../../games/battleship/placement/layout.ts";
import { isVertical } from "../board/ship.ts";

/** The ship in hand, and which of its cells it is held by. */
export interface Grip {
  ship: number;
  part: number;
}

/** Where ships overlap, the one in hand is on top. */
export function gripAt(ships: Ship[], cell: string, held?: Grip): Grip | undefined {
  const covers = (ship?: Ship): boolean => ship?.cells.includes(cell) ?? false;
  const ship = held && covers(ships[held.ship]) ? held.ship : ships.findLastIndex(covers);
  const part = ships[ship]?.cells.indexOf(cell);
  return part === undefined ? undefined : { ship, part };
}

export function heldCell(ships: Ship[], { ship, part }: Grip): string {
  return ships[ship]?.cells[part] as string;
}

/** Brings the held cell as near to `cell` as the board's edges allow. Other ships do not stop it. */
export function moveShip(ships: Ship[], grip: Grip, cell: string, size: number): Ship[] {
  const ship = ships[grip.ship] as Ship;
  return ships.with(grip.ship, lay(ship, grip.part, squareOf(cell), isVertical(ship), size));
}

/** Turns a ship about the held cell, sliding it along its new line if that clears the others. */
export function turnShip(ships: Ship[], grip: Grip, rules: BoardRules): Ship[] {
  const ship = ships[grip.ship] as Ship;
  const pivot = squareOf(heldCell(ships, grip));
  const turned = [grip.part, ...ship.cells.keys()].map((part) =>
    ships.with(grip.ship, lay(ship, part, pivot, !isVertical(ship), rules.size)),
  );
  return turned.find((layout) => !clashOf(layout, grip.ship, rules)) ?? (turned[0] as Ship[]);
}

export function clashOf(ships: Ship[], index: number, { touching }: BoardRules): Refused | undefined {
  return findClash(ships[index] as Ship, ships.toSpliced(index, 1), touching);
}

function lay({ name, cells }: Ship, part: number, at: Square, vertical: boolean, size: number): Ship {
  const start = (position: number): number => Math.max(0, Math.min(position - part, size - cells.length));
  const bow = vertical ? { ...at, row: start(at.row) } : { ...at, column: start(at.column) };
  return { name, cells: squaresFrom(bow, cells.length, vertical).map(makeCell) };
}
