// What a room's host should know of the site's limit before starting it.
import { matchMinutes } from "../games/battleship/model/length.ts";
import type { Lang } from "../words/language.ts";
import { explainArenaLimit, explainTooBig } from "../words/room-limit.ts";
import type { Room } from "../worker/api/contract.ts";

/** Gives nothing for a room that is well within it. */
export function warnOfLimit(room: Room, lang: Lang): string | undefined {
  const { fits, memberCount, pairing } = room;
  if (!fits) return undefined;
  if (memberCount > fits.members) return explainTooBig(fits, lang);
  return pairing === "arena" && mostMatches(room) > fits.matches
    ? explainArenaLimit(fits.matches, lang)
    : undefined;
}

/** The rounds with which a room that is too big can start, if any. */
export function fewerRounds({ fits, memberCount }: Room): number | undefined {
  return (fits && memberCount > fits.members && fits.rounds) || undefined;
}

/** In an arena, at a brisk pace. Two bots can play any number. */
function mostMatches({ members, memberCount, minutes, options }: Room): number {
  if (members.filter(({ bot }) => bot).length >= 2) return Infinity;
  return Math.floor(memberCount / 2) * Math.ceil(minutes / matchMinutes(options)[0]);
}
