// What the user reads about a room, as its host, a member or an onlooker.

import { texts } from "../../games/battleship/texts.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { labelPlayer } from "../../words/players.ts";
import { describeProgress, nameRoom, PAIRING_NAMES, STATUS_NAMES } from "../../words/rooms.ts";
import { fold } from "../../words/vocabulary.ts";
import type { Member, Room } from "../../worker/api/contract.ts";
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
  const first = room.members
    .filter(({ rank, points }) => room.status === "ended" && rank === 1 && points > 0)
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
    const { id, rank, points, wins, draws, losses, status } = member;
    const notes = [id === you && words.you, status !== "present" && STATUS_NAMES[status][lang]].filter(
      Boolean,
    );
    const name = labelPlayer(member, lang) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
    return [`${rank}`, `${points}`, `${wins}-${draws}-${losses}`, name];
  });
  return lines.length > 0 ? tabulate([["", words.points, words.record], ...lines]) : [];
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
  const names = new Intl.ListFormat(lang, { type: "disjunction" }).format(
    alike.map((member) => labelPlayer(member, lang)),
  );
  throw new Refusal(words.whichMember(echo(typed), names));
}
