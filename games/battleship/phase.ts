import type { Seat } from "../../engine/seat.ts";
import type { Board, State } from "./types.ts";

export function isPlaced(board: Board): boolean {
  return board.ships.length > 0;
}

/** Nobody's, until both fleets are placed. */
export function turn(state: State): Seat | null {
  return state.boards.every(isPlaced) ? state.turn : null;
}
