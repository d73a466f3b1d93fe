// How many rounds a room has.
import { roundsFor } from "../../games/contests.ts";
import { isIn } from "./membership.ts";
import type { RoomStore, StoredMember } from "./store.ts";

/** How many there will be, as things stand. */
export function plannedRounds(store: RoomStore): number | null {
  const { head } = store;
  const { pairing } = head.rules;
  const asked = head.rounds ?? head.rules.rounds;
  const stillIn = store.members.all.filter(isIn);
  if (pairing === "arena") return null;
  if (pairing === "swiss") return roundsFor(pairing, stillIn.length, asked);
  if (head.status === "ended") return head.round;
  const toMeetAll = head.round + Math.max(0, ...leftToMeet(store, stillIn));
  return Math.min(Math.max(roundsFor(pairing, stillIn.length), toMeetAll), asked ?? Infinity);
}

export function allHaveMet(store: RoomStore, members: StoredMember[]): boolean {
  return store.head.rules.pairing === "round-robin" && leftToMeet(store, members).every((left) => left <= 0);
}

/** The most matches that a round among these members can have. */
export function roundSize(store: RoomStore, members: StoredMember[]): number {
  const isSwiss = store.head.rules.pairing === "swiss";
  const unmet = isSwiss ? Infinity : leftToMeet(store, members).reduce((sum, left) => sum + left, 0);
  return Math.floor(Math.min(members.length, unmet) / 2);
}

/** In a round robin, how many of these members each of them has yet to meet. */
function leftToMeet({ matches }: RoomStore, members: StoredMember[]): number[] {
  const left = new Map(members.map(({ id }) => [id, members.length - 1]));
  for (const match of matches.all.filter((one) => one.members.every((id) => left.has(id)))) {
    for (const id of match.members) left.set(id, (left.get(id) as number) - 1);
  }
  return [...left.values()];
}
