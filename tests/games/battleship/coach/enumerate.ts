import {
  cellAtIndex,
  makeCell,
  onBoard,
  squareOf,
  squaresFrom,
} from "../../../../games/battleship/model/cells.ts";
import { listShips } from "../../../../games/battleship/model/fleet.ts";

/** The chance of a ship in each unfired cell, by trying every layout. It shares no code with the coach. */
export function trueChances({ size, touching, fleet }, shots) {
  const cells = Array.from({ length: size * size }, (_, index) => cellAtIndex(index, size));
  const fired = new Set(shots.map(({ cell }) => cell));
  const struck = shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const sunk = shots.flatMap(({ ship }) => ship ?? []);

  const placesFor = ({ name, size: length }) => {
    const wreck = sunk.findIndex((ship) => ship.name === name);
    if (wreck >= 0) return [sunk.splice(wreck, 1)[0].cells];
    return cells
      .flatMap((bow) =>
        (length > 1 ? [false, true] : [false]).map((down) => squaresFrom(squareOf(bow), length, down)),
      )
      .filter((squares) => squares.every((square) => onBoard(square, size)))
      .map((squares) => squares.map(makeCell))
      .filter((ship) => ship.every((cell) => struck.includes(cell) || !fired.has(cell)))
      .filter((ship) => ship.some((cell) => !fired.has(cell)));
  };
  const bits = (some) => some.reduce((mask, cell) => mask | (1n << BigInt(cells.indexOf(cell))), 0n);
  const distance = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
  const around = (ship) =>
    cells.filter((cell) => ship.some((part) => distance(squareOf(cell), squareOf(part)) <= 1));
  const ships = listShips(fleet).map((ship) =>
    placesFor(ship).map((place) => ({
      place,
      own: bits(place),
      claims: bits(touching ? place : around(place)),
      layouts: 0,
    })),
  );

  const needed = bits(struck);
  function count(index, taken, claimed) {
    if (index === ships.length) return Number((taken & needed) === needed);
    let total = 0;
    for (const option of ships[index]) {
      if (option.own & claimed) continue;
      const layouts = count(index + 1, taken | option.own, claimed | option.claims);
      option.layouts += layouts;
      total += layouts;
    }
    return total;
  }
  const total = count(0, 0n, 0n);
  const layoutsOn = (cell) =>
    ships.flat().reduce((sum, { place, layouts }) => sum + (place.includes(cell) ? layouts : 0), 0);
  return Object.fromEntries(
    cells.filter((cell) => !fired.has(cell)).map((cell) => [cell, layoutsOn(cell) / total]),
  );
}
