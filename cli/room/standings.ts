// What the user reads about a room, as its host, a member or an onlooker.

import { onPodium } from "../../client/rooms.ts";
import { texts } from "../../games/battleship/texts.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { labelPlayer } from "../../words/players.ts";
import { describeProgress, nameRoom, PAIRING_NAMES, STATUS_NAMES } from "../../words/rooms.ts";
import { describeMatch, explainTieBreak } from "../../words/standings.ts";
import { fold } from "../../words/vocabulary.ts";
import type { Player, Room } from "../../worker/api/contract.ts";
import { type Line, styled, tabulate } from "../shell/lines.ts";
import { echo } from "../shell/typed.ts";
import { ROOM_WORDS } from "./words.ts";

export function drawHeading({ code, name, pairing, options }: Room, lang: Lang): Line[] {
  return [
    styled("bold", name ? `${nameRoom(code, lang)}: ${name}` : nameRoom(code, lang)),
    `${texts.summary(options, lang, "room")}, ${PAIRING_NAMES[pairing][lang]}`,
  ];
}

/** How far a room has got, with who came first once it has ended. */
export function describeRoom(room: Room, lang: Lang, now: number): string {
  const words = ROOM_WORDS[lang];
  const progress = describeProgress(room, lang, now);
  if (room.status === "open") return `${words.notStarted} · ${progress}`;
  const first = onPodium(room, 1)
    .filter(({ points }) => room.status === "ended" && points > 0)
    .map((member) => labelPlayer(member, lang));
  return first.length > 0 ? `${progress}. ${words.first(new Intl.ListFormat(lang).format(first))}` : progress;
}

/** Where rows are short, the leaders and the user. Names come last, since their width is not their length. */
export function drawStandings({ members, you }: Room, lang: Lang, rows = Number.POSITIVE_INFINITY): Line[] {
  const words = ROOM_WORDS[lang];
  const room = Math.max(rows - 1, 1);
  const leaders = room - Number(members.findIndex(({ id }) => id === you) >= room);
  const shown = members.filter(({ id }, place) => place < leaders || id === you);
  const lines = shown.map((member) => {
    const { id, rank, points, wins, draws, losses, buchholz, status } = member;
    const notes = [id === you && words.you, status !== "present" && STATUS_NAMES[status][lang]].filter(
      Boolean,
    );
    const name = labelPlayer(member, lang) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
    return [`${rank}`, `${points}`, `${buchholz}`, `${wins}-${draws}-${losses}`, name];
  });
  return lines.length > 0 ? tabulate([["", words.points, "Buchholz", words.record], ...lines]) : [];
}

/** The tie-break, and the results that the host has changed. */
export function explainRanks({ round, pairing, matches, members }: Room, lang: Lang): string[] {
  const decisions = matches
    .filter(({ overruled }) => overruled)
    .map((match) => describeMatch(match, members, lang));
  return round > 0 ? [explainTieBreak(pairing, lang), ...decisions] : [];
}

/** The member with this id or name, or else the only one whose name has it. */
export function pickMember<Named extends Player & { id: string }>(
  { members }: { members: Named[] },
  typed: string,
  lang: Lang,
): Named {
  const words = ROOM_WORDS[lang];
  const wanted = typed.trim().normalize().toLowerCase();
  const exact = members.find(({ id, name }) => id === wanted || name?.toLowerCase() === wanted);
  const alike = exact
    ? [exact]
    : members.filter(({ name }) => name && fold(wanted) && fold(name).includes(fold(wanted)));
  if (alike.length === 0) throw new Refusal(words.noSuchMember(echo(typed)));
  if (alike.length === 1) return alike[0] as Named;
  const names = new Intl.ListFormat(lang, { type: "disjunction" }).format(
    alike.map((member) => labelPlayer(member, lang)),
  );
  throw new Refusal(words.whichMember(echo(typed), names));
}
