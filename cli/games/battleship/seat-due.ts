import { SEATS, type Seat } from "../../../engine/seat.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Match } from "../../../worker/api/contract.ts";

/** Who gets a shared keyboard next: the first with a fleet to place, or else whoever fires. */
export function seatDue({ status, view, turn }: Match<Battleship>): Seat | null {
  return status === "ended" ? null : (SEATS.find((seat) => !view.boards[seat].placed) ?? turn);
}
