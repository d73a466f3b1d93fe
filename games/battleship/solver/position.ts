// A game on paper, as its player tells it.
import { type Outcome, ok, refuser } from "../../../engine/outcome.ts";
import { makeCell, parseCell, squareOf, squaresFrom } from "../model/cells.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { ShotResult } from "../model/marks.ts";
import { readCell } from "../model/target.ts";

/** What a shot was answered. */
export interface Mark {
  result: ShotResult;
  cell: string;
  /** Where the whole of a sunk ship is known, it runs from `cell` to here. */
  end?: string;
}

export interface Position {
  rules: BoardRules;
  /** The opponent says when a ship sinks, so one that is not marked as sunk is afloat. */
  announced: boolean;
  /** The shots of a turn, in Salvo. */
  salvo?: number;
  /** In the order that they were made. A later mark on a cell corrects an earlier one. */
  marks: Mark[];
}

const refuse = refuser({ ship_not_straight: 400 });

/** Reads a typed cell or, for a sinking, also a ship's ends, such as `C3-C5`. */
export function readMark(result: ShotResult, text: string, size: number): Outcome<Mark> {
  const ends = text.split("-");
  const isShip = result === "sunk" && ends.length === 2 && ends.every((end) => parseCell(end));
  const cell = readCell(isShip ? (ends[0] as string) : text, size);
  if (!cell.ok) return cell;
  if (!isShip) return ok({ result, cell: cell.value });
  const end = readCell(ends[1] as string, size);
  if (!end.ok) return end;
  const mark = { result, cell: cell.value, end: end.value };
  const [bow, stern] = [squareOf(mark.cell), squareOf(mark.end)];
  if (bow.row === stern.row || bow.column === stern.column) return ok(mark);
  return refuse("ship_not_straight", {
    en: `${spellMark(mark)} is no ship: its ends must be in one row or one column.`,
    es: `${spellMark(mark)} no es un barco: sus extremos deben estar en la misma fila o columna.`,
    ca: `${spellMark(mark)} no és un vaixell: els extrems han de ser a la mateixa fila o columna.`,
  });
}

export function spellMark({ cell, end }: Mark): string {
  return end ? `${cell}-${end}` : cell;
}

export function cellsMarked({ cell, end = cell }: Mark): string[] {
  const [one, other] = [squareOf(cell), squareOf(end)];
  const bow = { column: Math.min(one.column, other.column), row: Math.min(one.row, other.row) };
  const length = 1 + Math.abs(one.column - other.column) + Math.abs(one.row - other.row);
  return squaresFrom(bow, length, one.row !== other.row).map(makeCell);
}

/**
 * Each marked cell's answer, in the order of the shots. A correction keeps its shot's place, but a sinking
 * comes after all that was marked before it. The cells of a whole ship that had no mark are hits.
 */
export function answersOf(marks: Mark[]): Map<string, ShotResult> {
  const answers = new Map<string, ShotResult>();
  for (const mark of marks) {
    if (mark.end) {
      for (const cell of cellsMarked(mark)) if (!answers.has(cell)) answers.set(cell, "hit");
      continue;
    }
    if (mark.result === "sunk") answers.delete(mark.cell);
    answers.set(mark.cell, mark.result);
  }
  return answers;
}
