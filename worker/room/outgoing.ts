// What a room has decided and its matches have yet to hear. Each call can be made twice, so a kill loses nothing.
import { bySeat } from "../../engine/seat.ts";
import { CONTEST_GAME } from "../../games/contests.ts";
import { askMatch, askPlayer, delivered, type PeerEnv } from "../durable/peers.ts";
import { firstMatch } from "../match/new-match.ts";
import type { RoomStore, StoredMatch, StoredMember } from "./store.ts";
import { takeResult } from "./tournament.ts";

/** A whole round of the largest room. */
const ERRANDS_AT_ONCE = 100;
const SOONEST_RETRY_MS = 5000;
const LATEST_RETRY_MS = 60 * 60 * 1000;

export function matchesWithErrands({ matches }: RoomStore): StoredMatch[] {
  return matches.all.filter(({ made, toStop, toUnname }) => !made || toStop || toUnname);
}

/**
 * When the alarm should run the errands that are left. Every change to the room tries them too, so the wait goes by
 * how long they have been failing, and not by how often. It is a small share of that, since people are waiting.
 */
export function retryAt(store: RoomStore): number {
  if (matchesWithErrands(store).length === 0) return Number.POSITIVE_INFINITY;
  const now = Date.now();
  const share = Math.floor((now - (store.head.failingSince ?? now)) / 4);
  return now + Math.min(Math.max(share, SOONEST_RETRY_MS), LATEST_RETRY_MS);
}

/** Runs the next few, and says whether all of those got through. */
export async function runErrands(env: PeerEnv, store: RoomStore): Promise<boolean> {
  const due = matchesWithErrands(store).slice(0, ERRANDS_AT_ONCE);
  const results = await Promise.allSettled(due.map((match) => runErrand(env, store, match)));
  const failure = results.find((result) => result.status === "rejected");
  if (!failure) return true;
  console.warn(`A room has yet to reach a match: ${failure.reason}`);
  if (store.head.failingSince === undefined) store.update({ failingSince: Date.now() });
  return false;
}

async function runErrand(env: PeerEnv, store: RoomStore, match: StoredMatch): Promise<void> {
  const { head, members, matches } = store;
  const { id } = match;
  const memberWith = (memberId: string): StoredMember =>
    members.all.find((one) => one.id === memberId) as StoredMember;

  if (!match.made) {
    const terms = { ...firstMatch(id, { game: CONTEST_GAME, options: head.rules.options }), room: head.code };
    const players = bySeat((seat) => {
      const { playerId, name, bot } = memberWith(match.members[seat]);
      return { id: playerId, name, bot };
    });
    await delivered(askMatch(env, id, (peer) => peer.seatPair(terms, players), { makes: true }));
    matches.update(match, { made: true });
  }
  if (match.toStop) {
    const stopping = askMatch(env, id, (peer) => peer.stop());
    await delivered(stopping);
    const stopped = await stopping;
    takeResult(store, stopped.ok ? stopped.value : { id, winner: null, absent: [] });
  }
  for (const memberId of match.toUnname ?? []) {
    const { playerId, status } = memberWith(memberId);
    await delivered(askMatch(env, id, (peer) => peer.rename(playerId, null)));
    if (status === "removed") {
      // The name may be why, so the opponent's history loses it too.
      const opponent = memberWith(match.members.find((other) => other !== memberId) as string);
      await delivered(askPlayer(env, opponent.playerId, (peer) => peer.forgetOpponent(playerId)));
    }
    const left = match.toUnname?.filter((other) => other !== memberId);
    matches.update(match, { toUnname: left?.length ? left : undefined });
  }
}
