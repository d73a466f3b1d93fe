// Who is in a room.
import { sha256Hex } from "../../engine/chance.ts";
import type { Refused } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seat.ts";
import { deriveId, opens, playerIdOf, stemOf } from "../durable/credentials.ts";
import type { SeatedPlayer } from "../durable/peers.ts";
import { MAX_MEMBERS, MAX_MEMBERS_EVER } from "../protocol/limits.ts";
import {
  NAME_REQUIRED,
  NAME_TAKEN,
  NAME_TAKEN_SINCE,
  NO_SUCH_MEMBER,
  REMOVED_FROM_ROOM,
  ROOM_ENDED,
  ROOM_FULL,
} from "../protocol/room-refusals.ts";
import { looksEmpty, looksLikeAny } from "./names.ts";
import type { RoomStore, StoredMatch, StoredMember } from "./store.ts";

const MEMBER_ID_LENGTH = 10;

export function isIn({ status }: Pick<StoredMember, "status">): boolean {
  return status === "present" || status === "away";
}

/** Nobody else who left has lost their name. */
export function wasErased({ status, name }: StoredMember): boolean {
  return status === "left" && name === null;
}

export function memberOf({ members }: RoomStore, playerId: string | undefined): StoredMember | undefined {
  return members.all.find((member) => member.playerId === playerId);
}

/** The player whom a token proves. Nobody, if it is one that a member has replaced. */
export function playerOf(store: RoomStore, token: string | undefined): string | undefined {
  const playerId = playerIdOf(token);
  return opens(token, memberOf(store, playerId) ?? {}) ? playerId : undefined;
}

export function isHost({ head }: RoomStore, token: string | undefined): boolean {
  return token !== undefined && [token, stemOf(token)].map(sha256Hex).includes(head.hostHash);
}

export function matchesOf({ matches }: RoomStore, id: string): StoredMatch[] {
  return matches.all.filter(({ members }) => members.includes(id));
}

/** A member who joins again takes the name that their player has now, until the results are final. */
export function admit(
  store: RoomStore,
  { id: playerId, name, bot, tokenHash }: SeatedPlayer,
): Refused | undefined {
  const { head, members } = store;
  const known = memberOf(store, playerId);
  const isOver = head.status === "ended" || head.ending;
  if (known?.status === "removed") return REMOVED_FROM_ROOM;
  if (known && isIn(known) && (isOver || !name || name === known.name)) return markPresent(store, playerId);
  if (isOver) return ROOM_ENDED;
  if (!name || looksEmpty(name)) return NAME_REQUIRED;
  const others = members.all.filter((member) => member !== known);
  if (others.filter(isIn).length >= MAX_MEMBERS || others.length >= MAX_MEMBERS_EVER) return ROOM_FULL;
  if (isTaken(name, others)) return NAME_TAKEN;

  const arrival = { status: "present", freeSince: Date.now() } as const;
  if (known) {
    rename(store, known, name);
    if (known.status !== "present") members.update(known, arrival);
  } else members.add({ id: newMemberId(store, playerId), playerId, tokenHash, bot, name, ...arrival });
  return undefined;
}

function isTaken(name: string, members: StoredMember[]): boolean {
  return looksLikeAny(
    name,
    members.flatMap((member) => member.name ?? []),
  );
}

/** A player's first id is still in use if their place went to another device. */
function newMemberId(store: RoomStore, from: string): string {
  const id = deriveId("member", `${store.head.secret}:${from}`).slice(0, MEMBER_ID_LENGTH);
  return store.members.all.some((member) => member.id === id) ? newMemberId(store, id) : id;
}

/** Any request with a member's token shows that they are back. */
export function markPresent(store: RoomStore, playerId: string | undefined): undefined {
  const member = memberOf(store, playerId);
  if (member?.status === "away") store.members.update(member, { status: "present", freeSince: Date.now() });
}

export function hasTakenPart({ matches, byes }: RoomStore, id: string): boolean {
  return (
    matches.all.some(({ members }) => members.includes(id)) || byes.all.some(({ member }) => member === id)
  );
}

/** Their results stay, since others' tie-breaks rest on them. */
export function leave(store: RoomStore, member: StoredMember): undefined {
  if (member.status === "removed") return;
  if (hasTakenPart(store, member.id)) store.members.update(member, { status: "left" });
  else store.members.remove(member);
}

/** The name goes too, since that is often why. A match that they are playing goes to the opponent. */
export function remove(store: RoomStore, member: StoredMember): undefined {
  const { id, name, status } = member;
  if (status === "removed") return;
  rename(store, member, null);
  store.members.update(member, {
    status: "removed",
    beforeRemoval: name === null ? undefined : { name, status },
    rejoinCode: undefined,
  });
  const match = matchesOf(store, id).find((one) => one.status === "playing");
  if (match && !match.toStop)
    store.matches.update(match, { toStop: true, loser: match.members.indexOf(id) as Seat });
}

/** Undoes a removal, but for the match that it ended. A second press changes nothing. */
export function restore(store: RoomStore, member: StoredMember): Refused | undefined {
  const { beforeRemoval: before } = member;
  const members = store.members.all;
  if (member.status !== "removed") return undefined;
  if (!before) return NO_SUCH_MEMBER;
  if (isIn(before) && members.filter(isIn).length >= MAX_MEMBERS) return ROOM_FULL;
  if (isTaken(before.name, members)) return NAME_TAKEN_SINCE;
  rename(store, member, before.name);
  store.members.update(member, { status: before.status, freeSince: Date.now(), beforeRemoval: undefined });
  return undefined;
}

/** For good: not even the host can bring it back. */
export function unname(store: RoomStore, member: StoredMember): void {
  rename(store, member, null);
  store.members.update(member, { beforeRemoval: undefined, rejoinCode: undefined });
}

function rename(store: RoomStore, member: StoredMember, name: string | null): void {
  if (member.name === name) return;
  store.members.update(member, { name });
  for (const match of matchesOf(store, member.id))
    store.matches.update(match, { toUnname: [...new Set(match.toUnname).add(member.id)] });
}
