import type { GameTypes, MatchEvent } from "../../engine/game.ts";
import type { BySeat } from "../../engine/seat.ts";
import { type Digest, digestEvents } from "../../engine/verify/digest.ts";
import type { Match } from "../../worker/api/contract.ts";
import { discard, load, loadAll, save } from "./storage.ts";

/** A move that was sent and has had no answer. */
export interface PendingMove {
  move: GameTypes["move"];
  /** The position that it is meant for, unless it means the same on any. */
  seq?: number;
  key: string;
}

/** What this browser keeps of a match. Only the id is sure to be there. */
export interface KeptMatch
  extends Partial<Pick<Match, "game" | "options" | "seat" | "status" | "seq" | "result">> {
  id: string;
  token?: string;
  /** Whether the seat is a player's, and so in their list. Absent until that has been asked. */
  claimed?: boolean;
  /** The `?start=` of the mode that made the match, and opens it. */
  company?: string;
  /** Both seats' tokens, in place of `token`, where two people share this device. */
  tokens?: BySeat<string>;
  invite?: string;
  /** An invite that was put aside in order to watch. */
  unusedInvite?: string;
  /** Stored before asking to join: sent again, it gets the same seat. */
  joinKey?: string;
  /** The first one seen, and only if the match had not ended by then. */
  commitment?: string;
  /** The events that commit to a secret, such as a fleet, as first seen before the end. */
  pledges?: MatchEvent[];
  /** Of the events as they were first seen, if that began before the end. */
  digest?: Digest;
  pending?: PendingMove;
  /** What the player has prepared and not yet sent, such as a fleet's layout. */
  draft?: unknown;
  /** The time of the last event seen. */
  playedAt?: string;
}

const MATCH_GROUP = "match.";

export function keptMatch(id: string): KeptMatch {
  return load<KeptMatch>(MATCH_GROUP + id) ?? { id };
}

export function keptMatches(): KeptMatch[] {
  return loadAll(MATCH_GROUP);
}

export function keep(id: string, changes: Partial<KeptMatch>): void {
  save(MATCH_GROUP + id, { ...keptMatch(id), ...changes });
}

export function forget(id: string): void {
  discard(MATCH_GROUP + id);
}

/** `events` may repeat those of earlier calls, but must leave none out. */
export function keepProgress(match: Match, events: MatchEvent[]): void {
  const { id, game, options, status, seq, result } = match;
  const kept = keptMatch(id);
  const { pledges = [], digest } = kept;
  const isNewPledge = (event: MatchEvent): boolean =>
    !result && "commitment" in event && !pledges.some((pledge) => pledge.seq === event.seq);
  keep(id, {
    game,
    options,
    status,
    seq,
    result,
    // A tab that only watches must not unseat the one that plays.
    seat: match.seat ?? kept.seat,
    claimed: (match.seat !== null && match.players[match.seat] !== null) || kept.claimed,
    commitment: kept.commitment ?? (result ? undefined : match.commitment),
    pledges: [...pledges, ...events.filter(isNewPledge)],
    digest: digest || !result ? digestEvents(events, digest) : undefined,
    draft: result ? undefined : kept.draft,
    playedAt: events.at(-1)?.at ?? kept.playedAt,
  });
}
