import { NO_NAME } from "../../../words/players.ts";
import type { Member } from "../../../worker/api/contract.ts";
import { h } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";

/** Any shorter, and an ellipsis in its place would save nothing. */
const SHORTEST_START = 5;

export interface ShownMember extends Member {
  /** The first words of the name, where another's begins with them too. */
  sharedStart?: string;
}

export function withSharedStarts(members: Member[]): ShownMember[] {
  const startsOf = ({ name }: Member): string[] =>
    Array.from((name ?? "").matchAll(/ /g), ({ index, input }) => input.slice(0, index + 1));
  const counts = new Map<string, number>();
  for (const start of members.flatMap(startsOf)) counts.set(start, (counts.get(start) ?? 0) + 1);
  const isShared = (start: string): boolean => start.length >= SHORTEST_START && counts.get(start) !== 1;
  return members.map((member) => ({ ...member, sharedStart: startsOf(member).findLast(isShared) }));
}

/** A long name is cut short, first in what it shares with another, but never the word that says it is a bot's. */
export function nameTag(member: ShownMember | undefined): HTMLElement {
  const start = member?.sharedStart ?? "";
  const rest = (member?.name ?? NO_NAME[lang]).slice(start.length);
  const name = h("bdi", {}, start && h("span", { class: "shared" }, start), h("span", {}, rest));
  return h("span", { class: "name" }, name, member?.bot && h("small", {}, " (bot)"));
}

/** Words around a name that only a screen reader needs. */
export function unseen(text: string): HTMLElement {
  return h("span", { class: "visually-hidden" }, text);
}
