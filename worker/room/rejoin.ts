// How a member whose device is lost takes their place back from another, with a rejoin code from the host.
import { createChance, sha256Hex } from "../../engine/chance.ts";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import { drawRoomCode, parseRoomCode } from "../../engine/room-code.ts";
import { newSecret } from "../durable/credentials.ts";
import type { SeatedPlayer } from "../durable/peers.ts";
import { REJOIN_MINUTES } from "../protocol/limits.ts";
import type { RejoinCode } from "../protocol/room.ts";
import {
  ALREADY_A_MEMBER,
  NO_SUCH_MEMBER,
  REMOVED_FROM_ROOM,
  WRONG_REJOIN_CODE,
} from "../protocol/room-refusals.ts";
import { hasTakenPart, markPresent, matchesOf, memberOf } from "./membership.ts";
import type { RoomStore, StoredMember } from "./store.ts";

/** It takes the place of the member's earlier one. */
export function issueRejoinCode(store: RoomStore, member: StoredMember): Outcome<RejoinCode> {
  if (member.name === null) return NO_SUCH_MEMBER;
  const rejoinCode = drawRoomCode(createChance(newSecret())("rejoin"));
  const expiresAt = Date.now() + REJOIN_MINUTES * 60_000;
  store.members.update(member, { rejoinCode: { hash: sha256Hex(rejoinCode), expiresAt } });
  return ok({ rejoinCode, expiresAt: new Date(expiresAt).toISOString() });
}

/** Gives a player the place that a rejoin code is for. Only they can send it again, as after a lost answer. */
export function useRejoinCode(store: RoomStore, player: SeatedPlayer, typed: string): Refused | undefined {
  const hash = sha256Hex(parseRoomCode(typed) ?? "");
  const member = store.members.all.find(
    ({ rejoinCode }) => rejoinCode?.hash === hash && Date.now() < rejoinCode.expiresAt,
  );
  const own = memberOf(store, player.id);
  if (!member?.rejoinCode || (member.rejoinCode.used && member !== own)) return WRONG_REJOIN_CODE;
  if (own && own !== member) {
    if (own.status === "removed") return REMOVED_FROM_ROOM;
    if (hasTakenPart(store, own.id)) return ALREADY_A_MEMBER;
    // They had joined afresh while they waited for the rejoin code.
    store.members.remove(own);
  }
  if (own !== member) movePlace(store, member, player);
  store.members.update(member, { rejoinCode: { ...member.rejoinCode, used: true } });
  return markPresent(store, player.id);
}

/** The match in play goes with the place. An ended one stays in the history of the player who played it. */
function movePlace(store: RoomStore, member: StoredMember, { id, tokenHash }: SeatedPlayer): void {
  for (const match of matchesOf(store, member.id)) {
    const formerPlayers = { [member.id]: member.playerId, ...match.formerPlayers };
    store.matches.update(match, match.status === "playing" ? { toReseat: true } : { formerPlayers });
  }
  store.members.update(member, { playerId: id, tokenHash });
}
