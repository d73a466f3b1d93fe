import { makeCell, squareOf } from "./cells.ts";
import type { Ship } from "./fleet.ts";

export const SHOT_RESULTS = ["miss", "hit", "sunk"] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

export interface Shot {
  cell: string;
  result: ShotResult;
  /** The ship that sank. */
  ship?: Ship;
}

/** What a shot at a new cell does to a fleet. `wasHit` tells of the shots before it. */
export function resolveShot(ships: Ship[], cell: string, wasHit: (cell: string) => boolean): Shot {
  const ship = ships.find(({ cells }) => cells.includes(cell));
  if (!ship) return { cell, result: "miss" };
  const sinks = ship.cells.every((part) => part === cell || wasHit(part));
  return sinks ? { cell, result: "sunk", ship } : { cell, result: "hit" };
}

/** A board's shots are a text a row, so a view is as small on the last move as on the first. */
export const MARKS = { none: ".", miss: "o", hit: "x", sunk: "#" } as const;

export function blankMarks(size: number): string[] {
  return Array.from({ length: size }, () => MARKS.none.repeat(size));
}

export function markAt(marks: string[], cell: string): string | undefined {
  const { column, row } = squareOf(cell);
  return marks[row]?.[column];
}

/** Next to a sunk ship, or at the corner of a hit: water, where ships may not touch. */
export function isBesideWreck(marks: string[], cell: string): boolean {
  const { column, row } = squareOf(cell);
  return [-1, 0, 1].some((down) =>
    [-1, 0, 1].some((across) => {
      const mark = marks[row + down]?.[column + across];
      return mark === MARKS.sunk || (mark === MARKS.hit && down !== 0 && across !== 0);
    }),
  );
}

export function countHits(marks: string[]): number {
  return [...marks.join("")].filter((mark) => mark === MARKS.hit || mark === MARKS.sunk).length;
}

export function withShot(marks: string[], { cell, result, ship }: Shot): string[] {
  const rows = [...marks];
  for (const { column, row } of (ship?.cells ?? [cell]).map(squareOf)) {
    const line = rows[row] as string;
    rows[row] = line.slice(0, column) + MARKS[result] + line.slice(column + 1);
  }
  return rows;
}

/** A list of shots that leaves these marks. It tells as much as the real one, though not its order. */
export function shotsOn({ marks, ships }: { marks: string[]; ships: Ship[] }): Shot[] {
  const shots: Shot[] = [];
  for (const ship of ships) {
    if (markAt(marks, ship.cells[0] as string) !== MARKS.sunk) continue;
    for (const cell of ship.cells) {
      shots.push(cell === ship.cells.at(-1) ? { cell, result: "sunk", ship } : { cell, result: "hit" });
    }
  }
  marks.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      if (line[column] === MARKS.miss) shots.push({ cell: makeCell({ column, row }), result: "miss" });
      if (line[column] === MARKS.hit) shots.push({ cell: makeCell({ column, row }), result: "hit" });
    }
  });
  return shots;
}
