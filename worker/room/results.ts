// What a room makes of a match's end, and what its host may make of it instead.
import type { Refused } from "../../engine/outcome.ts";
import { otherSeat } from "../../engine/seat.ts";
import type { MatchOutcome } from "../durable/peers.ts";
import { MATCH_NOT_ENDED, NO_SUCH_MATCH } from "../protocol/match-refusals.ts";
import type { RoomMatch } from "../protocol/room.ts";
import { NOT_IN_THAT_MATCH } from "../protocol/room-refusals.ts";
import type { RoomStore, StoredMatch } from "./store.ts";

/** Whoever is removed in mid-match forfeits it, as does someone whose clock runs out. */
export function resultOf(
  { head }: RoomStore,
  { members, loser }: StoredMatch,
  { winner, forfeited, fired = [] }: MatchOutcome,
): Pick<RoomMatch, "status" | "winner" | "unplayed"> {
  const isUnplayed =
    winner === null
      ? fired.length === 0
      : (forfeited || loser === otherSeat(winner)) && !fired.includes(otherSeat(winner));
  return {
    status: "ended",
    winner: winner === null ? null : members[winner],
    unplayed: (isUnplayed && !head.plainScoring) || undefined,
  };
}

/** Only the standings change. The match itself is never told. */
export function overrule({ matches }: RoomStore, id: string, winner: string | null): Refused | undefined {
  const match = matches.all.find((one) => one.id === id);
  if (!match) return NO_SUCH_MATCH;
  if (match.status !== "ended") return MATCH_NOT_ENDED;
  if (winner !== null && !match.members.includes(winner)) return NOT_IN_THAT_MATCH;
  matches.update(match, { winner, overruled: true });
  return undefined;
}
