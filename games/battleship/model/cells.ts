export const MIN_SIZE = 2;
export const MAX_SIZE = 26;

/** Counted from 0 at the top left. */
export interface Square {
  column: number;
  row: number;
}

const LETTER_FIRST = /^(?<letter>[A-Z])[\s,;:.-]*(?<number>\d{1,3})$/;
const NUMBER_FIRST = /^(?<number>\d{1,3})[\s,;:.-]*(?<letter>[A-Z])$/;
const CODE_OF_A = 65;

/** Reads a cell as people type it: `B7`, `b 7`, `b,7` or `7B`. It may be off any board. */
export function parseCell(text: string): Square | undefined {
  const typed = text.normalize("NFKC").trim().toUpperCase();
  const { letter, number } = (LETTER_FIRST.exec(typed) ?? NUMBER_FIRST.exec(typed))?.groups ?? {};
  return letter ? { column: letter.charCodeAt(0) - CODE_OF_A, row: Number(number) - 1 } : undefined;
}

export function columnLetter(column: number): string {
  return String.fromCharCode(CODE_OF_A + column);
}

export function makeCell({ column, row }: Square): string {
  return columnLetter(column) + (row + 1);
}

/** The square of a cell that is known to be spelled as `makeCell` does. */
export function squareOf(cell: string): Square {
  return { column: cell.charCodeAt(0) - CODE_OF_A, row: Number(cell.slice(1)) - 1 };
}

export function onBoard({ column, row }: Square, size: number): boolean {
  return column >= 0 && column < size && row >= 0 && row < size;
}

/** A cell's place on a board that is read row by row. */
export function indexOfCell(cell: string, size: number): number {
  const { column, row } = squareOf(cell);
  return row * size + column;
}

export function cellAtIndex(index: number, size: number): string {
  return makeCell({ column: index % size, row: Math.floor(index / size) });
}

/** The squares of a ship whose top left end is `bow`. */
export function squaresFrom(bow: Square, length: number, vertical: boolean): Square[] {
  return Array.from({ length }, (_, step) =>
    vertical ? { column: bow.column, row: bow.row + step } : { column: bow.column + step, row: bow.row },
  );
}
