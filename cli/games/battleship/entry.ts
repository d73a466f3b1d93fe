import { SEATS, type Seat } from "../../../engine/seat.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import type { Server } from "../../../system/server.ts";
import type { Match } from "../../../worker/api/contract.ts";
import type { SavedSeat } from "../../data/seats.ts";
import type { Arrival } from "../connection.ts";

/** How the user came to a match. */
export interface Approach extends Pick<SavedSeat, "invite" | "joinKey" | "together"> {
  /** The token is the player's, whose list on the server already has the match. */
  byPlayer?: boolean;
  /** A line to show first. */
  preface?: string;
}

export type MatchEntry = Arrival<Battleship> & Approach;

export function seatToSave({ name }: Server, entry: MatchEntry): SavedSeat | undefined {
  const { match, token, invite, joinKey, together, byPlayer } = entry;
  const { id, seat } = match;
  if (together) return { server: name, id, seat: 0, token: together[0], together };
  return seat === null || byPlayer ? undefined : { server: name, id, seat, token, invite, joinKey };
}

/** Who gets a shared keyboard next: the first with a fleet to place, or else whoever fires. */
export function seatDue({ status, view, turn }: Match<Battleship>): Seat | null {
  return status === "ended" ? null : (SEATS.find((seat) => !view.boards[seat].placed) ?? turn);
}
