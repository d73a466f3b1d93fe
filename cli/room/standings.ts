// What the user reads about a room, as its host, a member or an onlooker.

import { texts } from "../../games/battleship/texts.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { formatClock } from "../../words/numbers.ts";
import { fold } from "../../words/vocabulary.ts";
import type { Member, Room } from "../../worker/api/contract.ts";
import { type Line, styled, tabulate } from "../shell/lines.ts";
import { echo } from "../shell/typed.ts";
import { ROOM_WORDS } from "./words.ts";

export function drawHeading({ code, name, pairing, options }: Room, lang: Lang): Line[] {
  const words = ROOM_WORDS[lang];
  return [
    styled("bold", name ? `${words.room(code)}: ${name}` : words.room(code)),
    `${texts.summary(options, lang, "room")}, ${words[pairing]}`,
  ];
}

/** What the room is waiting for, short enough for a prompt. */
export function describeWait(room: Room, lang: Lang, now: number): string {
  const words = ROOM_WORDS[lang];
  const { status, playingCount, nextRoundAt, endsAt } = room;
  const clockTo = (time: string): string =>
    formatClock(Math.max(0, Math.ceil((Date.parse(time) - now) / 1000)));
  if (status !== "playing") return status === "open" ? words.members(room.memberCount) : "";
  if (endsAt) return words.timeLeft(clockTo(endsAt));
  if (playingCount > 0) return words.inPlay(playingCount);
  return nextRoundAt && Date.parse(nextRoundAt) > now
    ? words.nextRound(clockTo(nextRoundAt))
    : words.waitingForTwo;
}

export function describeStage(room: Room, lang: Lang): string {
  const words = ROOM_WORDS[lang];
  const { status, round, rounds, members } = room;
  if (status === "open") return words.open(room.memberCount);
  if (status === "playing")
    return rounds === null ? words.inPlay(room.playingCount) : words.round(round, rounds);
  const first = members
    .filter(({ rank, points }) => rank === 1 && points > 0)
    .map((member) => nameMember(member));
  return first.length > 0
    ? `${words.ended} ${words.first(new Intl.ListFormat(lang).format(first))}`
    : words.ended;
}

/** Where rows are short, the leaders and the user. Names come last, since their width is not their length. */
export function drawStandings({ members, you }: Room, lang: Lang, rows = Number.POSITIVE_INFINITY): Line[] {
  const words = ROOM_WORDS[lang];
  const room = Math.max(rows - 1, 1);
  const leaders = room - Number(members.findIndex(({ id }) => id === you) >= room);
  const shown = members.filter(({ id }, place) => place < leaders || id === you);
  const lines = shown.map((member) => {
    const { id, rank, points, wins, draws, losses, status } = member;
    const notes = [id === you && words.you, status !== "present" && words[status]].filter(Boolean);
    const name = notes.length > 0 ? `${nameMember(member)} (${notes.join(", ")})` : nameMember(member);
    return [`${rank}`, `${points}`, `${wins}-${draws}-${losses}`, name];
  });
  return lines.length > 0 ? tabulate([["", words.points, words.record], ...lines]) : [];
}

export function nameMember({ name, bot }: Member): string {
  return `${name ?? "-"}${bot ? " (bot)" : ""}`;
}

/** The member with this id or name, or else the only one whose name has it. */
export function pickMember({ members }: Room, typed: string, lang: Lang): Member {
  const words = ROOM_WORDS[lang];
  const wanted = typed.trim().normalize().toLowerCase();
  const exact = members.find(({ id, name }) => id === wanted || name?.toLowerCase() === wanted);
  const alike = exact
    ? [exact]
    : members.filter(({ name }) => name && fold(wanted) && fold(name).includes(fold(wanted)));
  if (alike.length === 0) throw new Refusal(words.noSuchMember(echo(typed)));
  if (alike.length === 1) return alike[0] as Member;
  const names = new Intl.ListFormat(lang, { type: "disjunction" }).format(alike.map(nameMember));
  throw new Refusal(words.whichMember(echo(typed), names));
}
