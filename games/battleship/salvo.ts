import { type Outcome, ok } from "../../engine/outcome.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import { MARKS } from "./marks.ts";
import { repeatedCell, wrongSalvoSize } from "./refusals.ts";
import { readTarget } from "./target.ts";
import type { Move, View } from "./types.ts";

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
