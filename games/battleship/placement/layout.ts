import { type Outcome, ok, type Refused } from "../../../engine/outcome.ts";
import { makeCell, type Square, squareOf, squaresFrom } from "../model/cells.ts";
import type { BoardRules, Ship } from "../model/fleet.ts";
import { readCell } from "../model/target.ts";
import { shipNotStraight, shipsOverlap, shipsTouch, unknownShip, wrongCount } from "./refusals.ts";

/** Checks a whole fleet that a player laid out. Gives it back with each ship's cells tidied. */
export function checkLayout(rules: BoardRules, given: Ship[]): Outcome<Ship[]> {
  const ships: Ship[] = [];
  for (const typed of given) {
    const known = rules.fleet.some(({ name, size }) => name === typed.name && size === typed.cells.length);
    if (!known) return unknownShip(typed);
    const ship = readShip(typed, rules.size);
    if (!ship.ok) return ship;
    const clash = findClash(ship.value, ships, rules.touching);
    if (clash) return clash;
    ships.push(ship.value);
  }
  for (const kind of rules.fleet) {
    const count = ships.filter(({ name }) => name === kind.name).length;
    if (count !== kind.count) return wrongCount(kind, count);
  }
  return ok(ships);
}

/** Why a ship cannot lie among the others, if it cannot. */
export function findClash(ship: Ship, others: Ship[], touching: boolean): Refused | undefined {
  const squares = ship.cells.map(squareOf);
  for (const other of others) {
    const bow = squareOf(other.cells[0] as string);
    const stern = squareOf(other.cells.at(-1) as string);
    const within = (margin: number): Square | undefined =>
      squares.find(
        ({ column, row }) =>
          column >= bow.column - margin &&
          column <= stern.column + margin &&
          row >= bow.row - margin &&
          row <= stern.row + margin,
      );
    const shared = within(0);
    if (shared) return shipsOverlap(ship, other, makeCell(shared));
    const beside = touching ? undefined : within(1);
    if (beside) return shipsTouch(ship, other, makeCell(beside));
  }
  return undefined;
}

function readShip(typed: Ship, size: number): Outcome<Ship> {
  const squares: Square[] = [];
  for (const text of typed.cells) {
    const cell = readCell(text, size);
    if (!cell.ok) return cell;
    squares.push(squareOf(cell.value));
  }
  squares.sort((a, b) => a.row - b.row || a.column - b.column);
  const bow = squares[0] as Square;
  const cells = squaresFrom(bow, squares.length, squares[1]?.column === bow.column).map(makeCell);
  const straight = squares.every((square, index) => makeCell(square) === cells[index]);
  return straight ? ok({ name: typed.name, cells }) : shipNotStraight(typed);
}
