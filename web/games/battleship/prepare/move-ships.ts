import type { Refused } from "../../../../engine/outcome.ts";
import { makeCell, type Square, squareOf, squaresFrom } from "../../../../games/battleship/model/cells.ts";
import type { BoardRules, Ship } from "../../../../games/battleship/model/fleet.ts";
import { findClash } from "../../../../games/battleship/placement/layout.ts";
import { cellOf, type Grid } from "../board/grid.ts";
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

/**
 * `begin` gets the cell pressed. If something there can be dragged, it gives what to do at each new
 * cell. `drop` ends a drag that left its first cell.
 */
export function onDrag(
  grid: Grid,
  begin: (cell: string) => ((to: string) => void) | undefined,
  drop: () => void,
): void {
  grid.element.addEventListener("pointerdown", (down) => {
    let at = cellOf(down);
    const move = at && down.isPrimary && down.button === 0 ? begin(at) : undefined;
    if (!move) return;
    const dragging = new AbortController();
    const { signal } = dragging;
    let moved = false;
    const follow = (event: PointerEvent): void => {
      const cell = cellUnder(grid, event);
      if (event.pointerId !== down.pointerId || cell === at) return;
      // With the pointer captured, the click that ends the drag lands on no cell, so it is not a tap.
      grid.element.setPointerCapture(event.pointerId);
      at = cell;
      moved = true;
      move(cell);
    };
    const end = (): void => {
      dragging.abort();
      if (moved) drop();
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  });
}

/** The nearest cell, so that a drag may stray off the board. */
function cellUnder({ harbour, size }: Grid, { clientX, clientY }: PointerEvent): string {
  const { left, top, width } = harbour.getBoundingClientRect();
  const line = (offset: number): number =>
    Math.min(Math.max(Math.floor((offset / width) * size), 0), size - 1);
  return makeCell({ column: line(clientX - left), row: line(clientY - top) });
}
