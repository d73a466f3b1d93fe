// The lines that a bot is sent, and the readers of its answers. docs/bots.md promises both.

import { MAX_SIZE, makeCell, parseCell, squaresFrom } from "../games/battleship/model/cells.ts";
import { type BoardRules, listShips } from "../games/battleship/model/fleet.ts";
import type { Shot } from "../games/battleship/model/marks.ts";
import { splitList } from "../words/text.ts";
import { cellsOfBoard, type Layout } from "./referee.ts";

const CELLS = cellsOfBoard(MAX_SIZE);

export function matchLine({ size, touching, fleet }: BoardRules): string {
  const lengths = listShips(fleet).map((ship) => ship.size);
  return `match ${size} ${touching ? "touching" : "apart"} ${lengths.join(" ")}`;
}

export function shotLine({ cell, result, ship }: Shot, own: boolean): string {
  return `${own ? "shot" : "enemy"} ${cell} ${result}${ship ? ` ${span(ship.cells)}` : ""}`;
}

function span(cells: string[]): string {
  return cells.length > 1 ? `${cells[0]}-${cells.at(-1)}` : `${cells[0]}`;
}

/** Reads `A1-A5 C1-F1 J10` or `random`. Whether the ships may lie there is for the referee to say. */
export function readLayout(line: string): Layout | undefined {
  if (line.toLowerCase() === "random") return "random";
  const ships = splitWords(line.replace(/\s*[-–]\s*/g, "-")).map(readShip);
  return ships.length > 0 && ships.every((cells) => cells !== undefined) ? ships : undefined;
}

/** Reads exactly so many cells. They may be off the board, or fired at already. */
export function readCells(line: string, count: number): string[] | undefined {
  if (count === 1 && CELLS.has(line)) return [line];
  const squares = (count === 1 ? [line] : splitWords(line)).map(parseCell);
  return squares.length === count && squares.every((square) => square !== undefined)
    ? squares.map(makeCell)
    : undefined;
}

/** A letter on its own belongs to the number after it, as in `b 7`. */
function splitWords(line: string): string[] {
  return splitList(line.replace(/\b([a-z])[\s,]+(?=\d)/gi, "$1"));
}

function readShip(word: string): string[] | undefined {
  const ends = word.split("-").map(parseCell);
  const [from, to] = [ends[0], ends.at(-1)];
  if (!from || !to || ends.length > 2) return undefined;
  const [across, down] = [Math.abs(from.column - to.column), Math.abs(from.row - to.row)];
  if (across > 0 && down > 0) return undefined;
  const bow = { column: Math.min(from.column, to.column), row: Math.min(from.row, to.row) };
  return squaresFrom(bow, across + down + 1, down > 0).map(makeCell);
}
