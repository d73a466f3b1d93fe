import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seat.ts";
import { askMatch, askPlayer, type PeerEnv } from "../durable/peers.ts";
import type { Seated } from "../protocol/match.ts";
import { MATCH_NOT_ENDED, NO_OPPONENT } from "../protocol/match-refusals.ts";
import type { ActiveMatch } from "./active-match.ts";
import { planRematch } from "./new-match.ts";

/** Seats someone at the next match of the series, with `token`. Their player comes along. */
export async function askRematch(
  env: PeerEnv,
  match: ActiveMatch,
  seat: Seat,
  token: string,
): Promise<Outcome<Seated>> {
  const { ledger } = match;
  const { previous } = ledger.header;
  if (!ledger.position.result) return MATCH_NOT_ENDED;
  if (ledger.endedUntaken()) {
    // This was only an offer, so the series still stands at the match before.
    return previous ? askMatch(env, previous, (before) => before.rematchFor(seat, token)) : NO_OPPONENT;
  }

  const next = planRematch(ledger);
  const { game, options } = next.terms;
  const playerId = ledger.roster.players[seat]?.id;
  // The player should hear of this match before being asked what the CPU remembers.
  if (playerId) await match.letDeliver();
  const known = playerId
    ? await askPlayer(env, playerId, (player) => player.introduce({ game, options }))
    : undefined;
  if (known?.ok && ledger.game.learning) next.memory = known.value.memory;
  const sitting = ledger.roster.players[seat];
  const player = known?.ok ? known.value.player : undefined;
  const occupant = { seat, token, player: player && sitting?.withdrawn ? sitting : player };

  // The next match comes first, so that whoever hears of it finds it there.
  const seated = await askMatch(env, next.id, (peer) => peer.seat(next, occupant), { makes: true });
  if (seated.ok) {
    match.noteRematch(next.id, { asksRematch: seat });
    return ok(seated.value);
  }
  if (seated.refusal.code !== "match_ended") return { ok: false, refusal: seated.refusal };
  match.noteRematch(next.id, { withdrawsRematch: true });
  return askRematch(env, match, seat, token);
}
