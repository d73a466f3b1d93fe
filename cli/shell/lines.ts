import type { styleText } from "node:util";
import { Help } from "commander";
import { columnLetter, makeCell } from "../../games/battleship/model/cells.ts";

export type Style = Extract<Parameters<typeof styleText>[0], string>;

export interface Span {
  text: string;
  style?: Style | Style[];
}

/** Prose, which wraps to the terminal, or a row of spans, which is drawn as it is. */
export type Line = string | Span[];

const GUTTER = 6;

export function styled(style: Style | Style[], text: string): Span[] {
  return [{ text, style }];
}

export function wrap(text: string, columns: number): string {
  return Object.assign(new Help(), { minWidthToWrap: 0 }).boxWrap(text, columns);
}

export function widthOf(row: Span[]): number {
  return row.reduce((width, { text }) => width + text.length, 0);
}

/** Sets two blocks side by side, or one above the other where they would not fit. */
export function sideBySide(left: Span[][], right: Span[][], columns: number): Span[][] {
  const indent = Math.max(...left.map(widthOf)) + GUTTER;
  if (indent + Math.max(...right.map(widthOf)) > columns) return [...left, [], ...right];
  return left.map((row, index) => {
    const beside = right[index] ?? [];
    return beside.length > 0 ? [...row, { text: " ".repeat(indent - widthOf(row)) }, ...beside] : row;
  });
}

/** Lines up the columns of a small table. */
export function tabulate(rows: string[][]): Span[][] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => [
    { text: `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd() },
  ]);
}

export function bar(share: number, width: number): string {
  return "█".repeat(Math.round(share * width)).padEnd(width, "░");
}

export function drawGrid(size: number, cellWidth: number, draw: (cell: string) => Span): Span[][] {
  const indexes = Array.from({ length: size }, (_, index) => index);
  const header = indexes.map((column) => columnLetter(column).padStart(cellWidth)).join("");
  const rows = indexes.map((row) => [
    { text: `${row + 1}`.padStart(2) },
    ...indexes.flatMap((column) => {
      const span = draw(makeCell({ column, row }));
      return [{ text: " ".repeat(cellWidth - span.text.length) }, span];
    }),
  ]);
  return [[{ text: `  ${header}` }], ...rows];
}
