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

/** A state or a view. */
interface Shots {
  boards: { marks: string[] }[];
  missedTurns: number[];
}

/** Whether there has been a shot or a timeout, after which the rules allow no cancelling. */
export function isUnderWay({ boards, missedTurns }: Shots): boolean {
  const firedAt = (line: string): boolean => line !== MARKS.none.repeat(line.length);
  return missedTurns.some((missed) => missed > 0) || boards.some(({ marks }) => marks.some(firedAt));
}

/** Whether a server would let a match's viewer cancel it. It also lets go of an opponent who has never come. */
export function mayCancel(match: {
  view: Shots;
  seat: Seat | null;
  turn: Seat | null;
  held?: string;
  room?: string;
}): boolean {
  const neverCame = match.held === "first-turn" && match.turn !== match.seat;
  return !match.room && (neverCame || !isUnderWay(match.view));
}
