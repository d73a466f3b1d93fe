import { at, sum, zeros } from "../inference/numbers.ts";
import { cellAtIndex, indexOfCell } from "../model/cells.ts";
import { MARKS, type Shot } from "../model/marks.ts";

/** One way to turn or mirror the board: where each cell goes. */
export type Symmetry = number[];

const known: Symmetry[][] = [];

function turnsOf(size: number): Symmetry[] {
  known[size] ??= Array.from({ length: 8 }, (_, way) =>
    Array.from({ length: size * size }, (_, cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      const y = way & 1 ? size - 1 - row : row;
      const x = way & 2 ? size - 1 - column : column;
      return way & 4 ? x * size + y : y * size + x;
    }),
  );
  return known[size];
}

interface Upright {
  turn: Symmetry;
  /** The shots on the turned board. */
  shots: Shot[];
  /** The turns that leave the turned board as it is. */
  symmetries: Symmetry[];
}

/** Turns a position so that it and all its mirror images come out the same. */
export function setUpright(size: number, shots: Shot[]): Upright {
  const marks = new Array<string>(size * size).fill(MARKS.none);
  for (const { cell, result } of shots) marks[indexOfCell(cell, size)] = MARKS[result];
  for (const cell of shots.flatMap(({ ship }) => ship?.cells ?? []))
    marks[indexOfCell(cell, size)] = MARKS.sunk;

  const turns = turnsOf(size);
  const pictures = turns.map((turn) => turned(marks, turn));
  const texts = pictures.map((picture) => picture.join(""));
  const first = texts.indexOf(texts.toSorted()[0] as string);
  const [turn, picture] = [turns[first] as Symmetry, pictures[first] as string[]];
  const move = (cell: string): string => cellAtIndex(at(turn, indexOfCell(cell, size)), size);
  return {
    turn,
    shots: shots.map(({ cell, result, ship }) => ({
      cell: move(cell),
      result,
      ship: ship && { ...ship, cells: ship.cells.map(move) },
    })),
    symmetries: turns.filter((other) => other.every((to, from) => picture[to] === picture[from])),
  };
}

function turned(marks: string[], turn: Symmetry): string[] {
  const picture = [...marks];
  for (let cell = 0; cell < marks.length; cell++) picture[at(turn, cell)] = marks[cell] as string;
  return picture;
}

/** Gives the cells that are images of each other their mean, the same to the last digit. */
export function evenOut(byCell: number[], symmetries: Symmetry[]): number[] {
  if (symmetries.length === 1) return byCell;
  const even = zeros(byCell.length);
  for (let cell = 0; cell < byCell.length; cell++) {
    const images = symmetries.map((turn) => at(turn, cell));
    const mean = sum(images.map((image) => at(byCell, image))) / images.length;
    for (const image of images) even[image] = mean;
  }
  return even;
}
