import { type Outcome, ok } from "../../../engine/outcome.ts";
import { makeCell, onBoard, parseCell } from "./cells.ts";
import { MARKS, markAt } from "./marks.ts";
import { alreadyFired, notACell, offBoard } from "./refusals.ts";

/** The usual spelling of a typed cell that is on the board. */
export function readCell(text: string, size: number): Outcome<string> {
  const square = parseCell(text);
  if (!square) return notACell(text);
  return onBoard(square, size) ? ok(makeCell(square)) : offBoard(makeCell(square), size);
}

/** The usual spelling of a typed cell that can still be fired at. */
export function readTarget(text: string, marks: string[]): Outcome<string> {
  const cell = readCell(text, marks.length);
  return cell.ok && markAt(marks, cell.value) !== MARKS.none ? alreadyFired(cell.value) : cell;
}
