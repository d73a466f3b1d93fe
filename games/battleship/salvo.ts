import { type Outcome, ok } from "../../engine/outcome.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import { parseCell } from "./model/cells.ts";
import { MARKS } from "./model/marks.ts";
import { repeatedCell, wrongSalvoSize } from "./model/refusals.ts";
import { readTarget } from "./model/target.ts";
import type { Move, View } from "./model/types.ts";

const RUN_OF_CELLS = /^([a-z]\d+)+$/i;

/** One shot for each of the shooter's ships afloat, or every cell left if those are fewer. */
export function salvoSize({ boards }: View, seat: Seat): number {
  const afloat = boards[seat].inventory.reduce((ships, kind) => ships + kind.afloat, 0);
  return Math.min(afloat, boards[otherSeat(seat)].marks.join("").split(MARKS.none).length - 1);
}

/** The usual spellings of a typed salvo. One bad cell refuses it all. */
export function readSalvo(typed: string[], view: View, seat: Seat): Outcome<string[]> {
  const cells: string[] = [];
  for (const text of typed) {
    const cell = readTarget(text, view.boards[otherSeat(seat)].marks);
    if (!cell.ok) return cell;
    if (cells.includes(cell.value)) return repeatedCell(cell.value);
    cells.push(cell.value);
  }
  const size = salvoSize(view, seat);
  return cells.length === size ? ok(cells) : wrongSalvoSize(size, cells.length);
}

/** The cells that a move fires at. */
export function cellsOf(move: Move): string[] {
  if (move.type === "salvo") return move.cells;
  return move.type === "fire" ? [move.cell] : [];
}

/**
 * Splits a list as people type it: `A1 B2`, `a1,b2`, `a 1, b 2`, `1A 2B` or `A1B2`. What is no cell
 * stays in it, to be refused by name. So does `A1-A3`, which could mean two cells or three.
 */
export function splitCells(text: string): string[] {
  const words = text.normalize("NFKC").match(/[^\s,;:.]+/g) ?? [];
  const cells: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    const pair = words.slice(at, at + 2).join(" ");
    if (RUN_OF_CELLS.test(word)) cells.push(...word.split(/(?=[a-z])/i));
    else if (!parseCell(word) && parseCell(pair)) {
      cells.push(pair);
      at++;
    } else cells.push(word);
  }
  return cells;
}
