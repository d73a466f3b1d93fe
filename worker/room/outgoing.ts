// What a room has decided and its matches have yet to hear. Each call can be made twice, so a kill loses nothing.
import { type BySeat, bySeat } from "../../engine/seat.ts";
import { CONTEST_GAME } from "../../games/contests.ts";
import type { Message } from "../durable/outbox.ts";
import { askMatch, delivered, type PeerEnv, type SeatedPlayer, sendName } from "../durable/peers.ts";
import { firstMatch } from "../match/new-match.ts";
import type { RoomStore, StoredMatch, StoredMember } from "./store.ts";
import { takeResult } from "./tournament.ts";

/** Those in play come first, since people are waiting for them. */
export function messagesOwed(env: PeerEnv, store: RoomStore): Message[] {
  return store.matches.all
    .filter(
      (match) => !match.made || match.toStop || match.toUnname || match.toReseat || owesPause(store, match),
    )
    .sort((a, b) => Number(a.status === "ended") - Number(b.status === "ended"))
    .map((match) => ({ to: "match", key: match.id, send: () => tell(env, store, match) }));
}

function owesPause({ head }: RoomStore, { status, paused }: StoredMatch): boolean {
  return status === "playing" && paused !== head.paused;
}

async function tell(env: PeerEnv, store: RoomStore, match: StoredMatch): Promise<void> {
  const { head, members, matches } = store;
  const { id } = match;
  const memberWith = (memberId: string): StoredMember =>
    members.all.find((one) => one.id === memberId) as StoredMember;
  const playerOf = (memberId: string): SeatedPlayer => {
    const { playerId, name, bot, tokenHash } = memberWith(memberId);
    return { id: match.formerPlayers?.[memberId] ?? playerId, name, bot, tokenHash };
  };
  const players = (): BySeat<SeatedPlayer> => bySeat((seat) => playerOf(match.members[seat]));

  if (!match.made) {
    const terms = { ...firstMatch(id, { game: CONTEST_GAME, options: head.rules.options }), room: head.code };
    await delivered(askMatch(env, id, (peer) => peer.seatPair(terms, players()), { makes: true }));
    matches.update(match, { made: true });
  }
  if (match.toReseat) {
    const sent = players();
    await delivered(askMatch(env, id, (peer) => peer.reseat(sent)));
    if (sent.every((player, seat) => player.id === players()[seat]?.id))
      matches.update(match, { toReseat: undefined });
  }
  if (owesPause(store, match)) {
    const { paused } = head;
    await delivered(askMatch(env, id, (peer) => peer.setPaused(paused ?? false)));
    matches.update(match, { paused });
  }
  if (match.toStop) {
    const stopping = askMatch(env, id, (peer) => peer.stop(match.loser));
    await delivered(stopping);
    const stopped = await stopping;
    const outcome = stopped.ok ? stopped.value : { id, winner: null, absent: [], present: [] };
    store.atomically(() => takeResult(store, outcome));
  }
  for (const memberId of match.toUnname ?? []) {
    const { id: playerId, name } = playerOf(memberId);
    const change = { id: playerId, name };
    await sendName(env, "match", id, { ...change, withdrawn: name === null });
    if (memberWith(memberId).status === "removed") {
      // The name may be why, so the opponent's history loses it in their other matches too.
      const opponent = playerOf(match.members.find((other) => other !== memberId) as string);
      await sendName(env, "player", opponent.id, change);
    }
    // It changed again meanwhile, so it is still owed.
    if (memberWith(memberId).name !== name) continue;
    const left = match.toUnname?.filter((other) => other !== memberId);
    matches.update(match, { toUnname: left?.length ? left : undefined });
  }
}
