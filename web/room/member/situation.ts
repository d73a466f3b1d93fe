import { ownStatus } from "../../../client/rooms.ts";
import type { Room } from "../../../worker/api/contract.ts";

/** What a member is waiting for. */
export type Wait =
  | "start"
  | "round"
  | "late"
  | "tooLate"
  | "last"
  | "point"
  | "rest"
  | "opponent"
  | "paused"
  | "away"
  | "removed"
  | "ended";

/** Gives nothing for someone who is not in the room. */
export function waitOf(room: Room): Wait | undefined {
  const { you, matches, byes, status, pairing, round, rounds } = room;
  const standing = ownStatus(room);
  if (standing === undefined || standing === "removed") return standing;
  if (status === "ended") return "ended";
  if (standing !== "present") return standing === "away" ? "away" : undefined;
  if (status === "open") return "start";
  if (room.paused) return "paused";
  if (rounds === null) return "opponent";
  const rests = byes.some((bye) => bye.member === you && bye.round === round);
  const isPaired = matches.some((match) => match.round === round && match.members.some((id) => id === you));
  if (rests && pairing === "swiss") return "point";
  if (round >= rounds) return rests || isPaired ? "last" : "tooLate";
  if (rests) return "rest";
  return isPaired ? "round" : "late";
}
