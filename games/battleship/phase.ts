import type { Seat } from "../../engine/seat.ts";
import { MARKS } from "./model/marks.ts";
import type { Board, State } from "./model/types.ts";

export function isPlaced(board: Board): boolean {
  return board.ships.length > 0;
}

/** Nobody's, until both fleets are placed. */
export function turn(state: State): Seat | null {
  return state.boards.every(isPlaced) ? state.turn : null;
}

/** Whether there has been a shot or a timeout, after which a match cannot be cancelled. Takes a state or a view. */
export function isUnderWay({
  boards,
  missedTurns,
}: {
  boards: { marks: string[] }[];
  missedTurns: number[];
}): boolean {
  const firedAt = (line: string): boolean => line !== MARKS.none.repeat(line.length);
  return missedTurns.some((missed) => missed > 0) || boards.some(({ marks }) => marks.some(firedAt));
}
