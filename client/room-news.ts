import type { Lang } from "../words/language.ts";
import { NOT_PAIRED, OPPONENT_REMOVED, REMOVED } from "../words/rooms.ts";
import { describeMatch } from "../words/standings.ts";
import type { Room } from "../worker/api/contract.ts";
import { ownStatus } from "./rooms.ts";

/** What a member cannot tell from their board once its match has ended: how it counts, and whether they play on. */
export function newsAfterMatch(room: Room, id: string | undefined, lang: Lang): string[] {
  const { matches, members, you } = room;
  const status = ownStatus(room);
  if (status === "removed") return [`${REMOVED[lang]}.`];
  const match = matches.find((one) => one.id === id && one.status === "ended");
  const isAgainstRemoved = members.some((one) => one.status === "removed" && match?.members.includes(one.id));
  return [
    match && (match.winner === null || match.overruled) && describeMatch(match, members, lang),
    isAgainstRemoved && match?.winner === you && OPPONENT_REMOVED[lang],
    status === "away" && room.status === "playing" && NOT_PAIRED[lang],
  ].filter((line) => typeof line === "string");
}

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
  | "cutShort"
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
  if (rounds === null) return room.cutShort ? "cutShort" : "opponent";
  const rests = byes.some((bye) => bye.member === you && bye.round === round);
  const isPaired = matches.some((match) => match.round === round && match.members.some((id) => id === you));
  if (rests && pairing === "swiss") return "point";
  if (round >= rounds) return rests || isPaired ? "last" : "tooLate";
  if (rests) return "rest";
  return isPaired ? "round" : "late";
}
