import { createCpu } from "../../games/battleship/cpu/index.ts";
import {
  type Berth,
  berthOfShip,
  berthsOf,
  cellsOf,
  clash,
  nameCells,
} from "../../games/battleship/inference/berths.ts";
import { pick } from "../../games/battleship/inference/numbers.ts";
import type { Prior } from "../../games/battleship/inference/odds.ts";
import { makeCell } from "../../games/battleship/model/cells.ts";
import { listShips } from "../../games/battleship/model/fleet.ts";
import { CLASSIC } from "./boards.ts";

const SIZE = CLASSIC.size;
const FAR = SIZE - 1;
const LENGTHS = listShips(CLASSIC.fleet).map(({ size }) => size);

export type Random = () => number;
/** Makes one opponent, who lays out a classic fleet each time it is called. */
export type Habit = (random: Random) => () => Berth[];

export function nameLayout(berths: Berth[]): string[][] {
  return berths.map((berth) => nameCells(berth, SIZE));
}

/** Draws all the ships again on any clash. */
function untilLegal(draw: () => Berth[], margin = 0): Berth[] {
  for (;;) {
    const fleet = draw();
    if (fleet.every((a, index) => fleet.slice(0, index).every((b) => !clash(a, b, margin)))) return fleet;
  }
}

function drawFleet(choices: Berth[][], random: Random, margin = 0): Berth[] {
  return untilLegal(() => choices.map((berths) => pick(berths, random)), margin);
}

export const ANYWHERE = LENGTHS.map((length) => berthsOf(SIZE, length));

/** A layout is as likely as the product of its ships' priors. */
export function byPrior(prior: Prior): Habit {
  const draws = ANYWHERE.map((berths) => {
    let total = 0;
    const upTo = berths.map((berth) => {
      total += prior(berth);
      return total;
    });
    return (share: number) => berths[upTo.findIndex((reached) => reached > share * total)] as Berth;
  });
  return (random) => () => untilLegal(() => draws.map((draw) => draw(random())));
}

function where(liked: (berth: Berth) => boolean): Habit {
  const choices = ANYWHERE.map((berths) => berths.filter(liked));
  return (random) => () => drawFleet(choices, random);
}

function onCells(liked: (row: number, column: number) => boolean): Habit {
  return where((berth) => cellsOf(berth).every((cell) => liked(Math.floor(cell / SIZE), cell % SIZE)));
}

/** Goes back to one of a few layouts, each time with a change. */
function returning(layouts: number, change: (fleet: Berth[], random: Random) => Berth[]): Habit {
  return (random) => {
    const favourites = Array.from({ length: layouts }, () => drawFleet(ANYWHERE, random));
    return () => change(pick(favourites, random), random);
  };
}

function moveTwo(fleet: Berth[], random: Random): Berth[] {
  const first = pick(fleet, random);
  const moved = [
    first,
    pick(
      fleet.filter((ship) => ship !== first),
      random,
    ),
  ];
  return drawFleet(
    fleet.map((ship) => (moved.includes(ship) ? berthsOf(SIZE, ship.length) : [ship])),
    random,
  );
}

function nudgeAll(fleet: Berth[], random: Random): Berth[] {
  const near = (ship: Berth): Berth[] =>
    berthsOf(SIZE, ship.length).filter(
      ({ vertical, top, left }) =>
        vertical === ship.vertical && Math.abs(top - ship.top) <= 1 && Math.abs(left - ship.left) <= 1,
    );
  return drawFleet(fleet.map(near), random);
}

/** Any of the eight ways to mirror or turn the board. */
function mirror(fleet: Berth[], random: Random): Berth[] {
  const [swap, flipRows, flipColumns] = [random() < 0.5, random() < 0.5, random() < 0.5];
  function image(cell: number): string {
    const row = flipRows ? FAR - Math.floor(cell / SIZE) : Math.floor(cell / SIZE);
    const column = flipColumns ? FAR - (cell % SIZE) : cell % SIZE;
    return makeCell(swap ? { row: column, column: row } : { row, column });
  }
  return fleet.map((ship) => berthOfShip(cellsOf(ship).map(image), SIZE));
}

const clustered: Habit = (random) => () => {
  const sideBySide = (a: Berth, b: Berth): boolean =>
    clash({ ...a, left: a.left - 1, right: a.right + 1 }, b, 0) ||
    clash({ ...a, top: a.top - 1, bottom: a.bottom + 1 }, b, 0);
  const fleet: Berth[] = [];
  for (const berths of ANYWHERE) {
    const free = berths.filter((berth) => !fleet.some((ship) => clash(berth, ship, 0)));
    const touching = free.filter((berth) => fleet.some((ship) => sideBySide(berth, ship)));
    fleet.push(pick(touching.length > 0 ? touching : free, random));
  }
  return fleet;
};

/** Each opponent keeps to its own few rows and columns. */
const favouriteLines: Habit = (random) => {
  const lines = new Set<number>();
  while (lines.size < 5) lines.add(Math.floor(random() * 2 * SIZE));
  return where(({ vertical, top, left }) => lines.has(vertical ? SIZE + left : top))(random);
};

const depth = (line: number): number => Math.min(line, FAR - line);

export const uniform: Habit = where(() => true);
export const onTheRim: Habit = onCells((row, column) => depth(row) === 0 || depth(column) === 0);

export const mirrored: Habit = returning(1, mirror);

/** Hiding well is a habit too, which an opponent could learn. */
export const likeTheAdmiral: Habit = (random) => () =>
  createCpu({ rules: CLASSIC, level: "admiral", random })
    .hide()
    .map((cells) => berthOfShip(cells, SIZE));

/** Strong habits of where ships go. */
export const HABITS: Record<string, Habit> = {
  "left half": onCells((_, column) => column < SIZE / 2),
  "central 6 × 6": onCells((row, column) => depth(row) >= 2 && depth(column) >= 2),
  "two outer rings": onCells((row, column) => depth(row) < 2 || depth(column) < 2),
  "opposite quarters": onCells((row, column) => row < SIZE / 2 === column < SIZE / 2),
  "favourite lines": favouriteLines,
  "all across": where(({ vertical }) => !vertical),
  "never touching": (random) => () => drawFleet(ANYWHERE, random, 1),
  "one cluster": clustered,
  "the same layout": returning(1, (fleet) => fleet),
  "one of three layouts": returning(3, (fleet) => fleet),
  "two ships moved": returning(1, moveTwo),
  "every ship nudged": returning(1, nudgeAll),
};

/** Habits that played no part in tuning. */
export const UNSEEN_HABITS: Record<string, Habit> = {
  "a central cross": onCells((row, column) => depth(row) === 4 || depth(column) === 4),
  "second ring": onCells((row, column) => Math.min(depth(row), depth(column)) === 1),
  "every third row": onCells((row) => row % 3 === 0),
  "a triangle": onCells((row, column) => column <= row),
  "an L": onCells((row, column) => row > 6 || column < 3),
};
