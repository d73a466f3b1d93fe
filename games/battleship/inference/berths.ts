import { cellAtIndex, indexOfCell } from "../model/cells.ts";
import { add, at } from "./numbers.ts";

/** One place where a ship could lie. Cells are numbered row by row. */
export interface Berth {
  /** Its place in `berthsOf` its length. */
  id: number;
  length: number;
  vertical: boolean;
  top: number;
  left: number;
  bottom: number;
  right: number;
  /** Its cells run from `first` to `last`, `step` apart. */
  first: number;
  last: number;
  step: number;
  /** Its cells again, as the bits `mask` of one line of a `Layer`. */
  line: number;
  mask: number;
}

/**
 * A set of cells, held twice: a bit mask for each row, then one for each column, with a blank line
 * around both groups. One `&` then tests a whole berth, whichever way it lies.
 */
export type Layer = number[];

const rowLine = (row: number): number => 1 + row;
const columnLine = (column: number, size: number): number => size + 2 + column;

const bitsOf = (layer: Layer, line: number): number => layer[line] as number;

export function emptyLayer(size: number): Layer {
  return new Array<number>(2 * size + 3).fill(0);
}

export function addCell(layer: Layer, cell: number, size: number): void {
  const row = Math.floor(cell / size);
  const column = cell % size;
  layer[rowLine(row)] = bitsOf(layer, rowLine(row)) | (1 << column);
  layer[columnLine(column, size)] = bitsOf(layer, columnLine(column, size)) | (1 << row);
}

/** The bits of the berth's cells that are in the layer. */
export function within({ line, mask }: Berth, layer: Layer): number {
  return bitsOf(layer, line) & mask;
}

/** Whether all of the berth's cells are in the layer. */
export function fills(layer: Layer, berth: Berth): boolean {
  return within(berth, layer) === berth.mask;
}

/** How near a ship comes to another. */
export const APART = 0;
export const CORNER = 1;
export const SIDE = 2;

/** How near the berth comes to the cells of the layer that it does not cover itself. */
export function contact({ line, mask }: Berth, layer: Layer): number {
  const ends = ((mask << 1) | (mask >> 1)) & ~mask;
  const flanks = bitsOf(layer, line - 1) | bitsOf(layer, line + 1);
  if (flanks & mask || bitsOf(layer, line) & ends) return SIDE;
  return flanks & ends ? CORNER : APART;
}

/** Whether two ships cannot both lie there, when `margin` cells must be left between them. */
export function clash(a: Berth, b: Berth, margin: number): boolean {
  return (
    a.left <= b.right + margin &&
    b.left <= a.right + margin &&
    a.top <= b.bottom + margin &&
    b.top <= a.bottom + margin
  );
}

export function covers({ vertical, left, first, last }: Berth, cell: number, size: number): boolean {
  return cell >= first && cell <= last && (!vertical || cell % size === left);
}

export function clashesWithAny(berth: Berth, others: Berth[], margin: number): boolean {
  for (const other of others) if (clash(berth, other, margin)) return true;
  return false;
}

export function anyCovers(berths: Berth[], cell: number, size: number): boolean {
  for (const berth of berths) if (covers(berth, cell, size)) return true;
  return false;
}

export function cellsOf({ first, step, length }: Berth): number[] {
  const cells: number[] = [];
  for (let part = 0; part < length; part++) cells.push(first + part * step);
  return cells;
}

/** The berth's cells that are in the layer, in reading order. */
export function cellsIn(berth: Berth, layer: Layer): number[] {
  const cells: number[] = [];
  let bits = within(berth, layer) >> (berth.vertical ? berth.top : berth.left);
  for (let cell = berth.first; bits; cell += berth.step, bits >>= 1) if (bits & 1) cells.push(cell);
  return cells;
}

export function sumOver({ first, last, step }: Berth, byCell: number[]): number {
  let total = 0;
  for (let cell = first; cell <= last; cell += step) total += at(byCell, cell);
  return total;
}

/** Adds an amount to each of the berth's cells. */
export function spread({ first, last, step }: Berth, amount: number, byCell: number[]): void {
  for (let cell = first; cell <= last; cell += step) add(byCell, cell, amount);
}

const known: Berth[][][] = [];

/** Every berth of one length on an empty board: those across in reading order, then those down. */
export function berthsOf(size: number, length: number): Berth[] {
  known[size] ??= [];
  known[size][length] ??= listBerths(size, length);
  return known[size][length];
}

function listBerths(size: number, length: number): Berth[] {
  const berths: Berth[] = [];
  for (const vertical of length === 1 ? [false] : [false, true]) {
    const height = vertical ? length : 1;
    const width = vertical ? 1 : length;
    for (let top = 0; top + height <= size; top++) {
      for (let left = 0; left + width <= size; left++) {
        const bottom = top + height - 1;
        const right = left + width - 1;
        berths.push({
          id: berths.length,
          length,
          vertical,
          top,
          left,
          bottom,
          right,
          first: top * size + left,
          last: bottom * size + right,
          step: vertical ? size : 1,
          line: vertical ? columnLine(left, size) : rowLine(top),
          mask: ((1 << length) - 1) << (vertical ? top : left),
        });
      }
    }
  }
  return berths;
}

/** The berth of a ship whose cells are given in any order. */
export function berthOfShip(cells: string[], size: number): Berth {
  let first = Infinity;
  let last = 0;
  for (const name of cells) {
    const cell = indexOfCell(name, size);
    first = Math.min(first, cell);
    last = Math.max(last, cell);
  }
  const starts = size - cells.length + 1;
  const across = Math.floor(first / size) * starts + (first % size);
  return berthsOf(size, cells.length)[last - first < size ? across : size * starts + first] as Berth;
}

export function nameCells(berth: Berth, size: number): string[] {
  return cellsOf(berth).map((cell) => cellAtIndex(cell, size));
}

/** Gives a measure of every berth of a length, by its id, and works that out only once. */
export function measureBerths(
  measure: (berth: Berth, size: number) => number,
): (size: number, length: number) => number[] {
  const known: number[][][] = [];
  return (size, length) => {
    known[size] ??= [];
    known[size][length] ??= berthsOf(size, length).map((berth) => measure(berth, size));
    return known[size][length];
  };
}
