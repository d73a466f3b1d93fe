import type { Room } from "../../../worker/api/contract.ts";

/** What a member is waiting for. */
export type Wait = "start" | "round" | "late" | "point" | "rest" | "opponent" | "away" | "removed" | "ended";

/** Gives nothing for someone who is not in the room. */
export function waitOf({ you, members, matches, byes, status, pairing, round }: Room): Wait | undefined {
  if (you === null) return undefined;
  // One who was removed before playing is not listed.
  const standing = members.find(({ id }) => id === you)?.status ?? "removed";
  if (standing === "removed") return "removed";
  if (status === "ended") return "ended";
  if (standing !== "present") return standing === "away" ? "away" : undefined;
  if (status === "open") return "start";
  if (pairing === "arena") return "opponent";
  if (byes.some((bye) => bye.member === you && bye.round === round))
    return pairing === "swiss" ? "point" : "rest";
  return matches.some((match) => match.round === round && match.members.includes(you)) ? "round" : "late";
}
