// Who is in a room.
import type { Refused } from "../../engine/outcome.ts";
import { deriveId } from "../durable/credentials.ts";
import type { SeatedPlayer } from "../durable/peers.ts";
import { MAX_MEMBERS, MAX_MEMBERS_EVER } from "../protocol/limits.ts";
import {
  NAME_REQUIRED,
  NAME_TAKEN,
  REMOVED_FROM_ROOM,
  ROOM_ENDED,
  ROOM_FULL,
} from "../protocol/room-refusals.ts";
import type { RoomStore, StoredMember } from "./store.ts";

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

export function admit(store: RoomStore, { id: playerId, name, bot }: SeatedPlayer): Refused | undefined {
  const { head, members } = store;
  const known = memberOf(store, playerId);
  if (known?.status === "removed") return REMOVED_FROM_ROOM;
  if (known && isIn(known)) return markPresent(store, playerId);
  if (head.status === "ended" || head.ending) return ROOM_ENDED;
  if (!name || !likeness(name)) return NAME_REQUIRED;
  const others = members.all.filter((member) => member !== known);
  if (others.filter(isIn).length >= MAX_MEMBERS || others.length >= MAX_MEMBERS_EVER) return ROOM_FULL;
  if (others.some((other) => other.name !== null && likeness(other.name) === likeness(name)))
    return NAME_TAKEN;

  const arrival = { name, status: "present", freeSince: Date.now() } as const;
  const id = deriveId("member", `${head.secret}:${playerId}`).slice(0, MEMBER_ID_LENGTH);
  if (known) members.update(known, arrival);
  else members.add({ id, playerId, bot, ...arrival });
  return undefined;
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

/** The name goes too, since that is often why. */
export function remove(store: RoomStore, member: StoredMember): undefined {
  unname(store, member);
  store.members.update(member, { status: "removed" });
}

export function unname({ members, matches }: RoomStore, member: StoredMember): void {
  if (member.name === null) return;
  members.update(member, { name: null });
  for (const match of matches.all.filter(({ members }) => members.includes(member.id))) {
    matches.update(match, { toUnname: [...(match.toUnname ?? []), member.id] });
  }
}

/** Equal for names that nobody could tell apart by case, width or what is invisible. */
function likeness(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .toUpperCase()
    .toLowerCase();
}
