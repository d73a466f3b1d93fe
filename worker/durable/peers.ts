// What the objects ask of each other. They meet only here, so that none imports another.

import type { MatchEvent, PairedBy } from "../../engine/game.ts";
import type { Outcome, Refused } from "../../engine/outcome.ts";
import type { Terms } from "../../engine/referee.ts";
import type { BySeat, Seat } from "../../engine/seat.ts";
import type { GameName } from "../../games/registry.ts";
import type { MatchSummary, Player, Seated, Series } from "../protocol/match.ts";
import { NO_SUCH_MATCH } from "../protocol/match-refusals.ts";
import { NO_SUCH_PLAYER } from "../protocol/player-refusals.ts";
import { NO_SUCH_ROOM } from "../protocol/room-refusals.ts";
import { askObject, isTemporary } from "./objects.ts";
import type { RetentionEnv } from "./storage.ts";
import type { SupervisorEnv } from "./supervisor.ts";

type PeerReply<Value = null> = Outcome<Value> | Promise<Outcome<Value>>;

/** What is settled when a match is made. */
export interface NewMatch {
  id: string;
  terms: Terms & { game: GameName };
  /** The score before this match. */
  series: Series;
  inviteHash?: string;
  memory?: unknown;
  holdWhenAway?: true;
  /** The match of which this is a rematch. */
  previous?: string;
  /** It was made to wait for a stranger. */
  quick?: true;
  /** The code of the room that made it. */
  room?: string;
}

/** What a room needs to know of a match that has ended. */
export interface MatchOutcome {
  id: string;
  winner: Seat | null;
  /** Seats that missed turns, and had not moved since. */
  absent: Seat[];
  /** The loser missed too many turns. */
  forfeited?: boolean;
  /** Seats that took a turn. */
  fired?: Seat[];
  /** Seats that were there as it ended. */
  present: Seat[];
  /** It was stopped while both seats were absent. */
  deserted?: boolean;
  written?: RowsWritten;
}

/** About how many rows a match wrote on the day that it ended. */
export interface RowsWritten {
  /** Since 1970, in UTC. */
  day: number;
  rows: number;
}

export interface SeatedPlayer extends Player, Pick<NameChange, "withdrawn"> {
  id: string;
  /** Of the only token that opens them, if theirs has been replaced. */
  tokenHash?: string;
}

/** Someone to seat, with the token that they will be given. */
export interface Occupant {
  seat: Seat;
  token: string;
  player?: SeatedPlayer;
}

/** What a player's name has become. */
export interface NameChange {
  id: string;
  name: string | null;
  /** The player is gone too, and their token opens nothing. */
  erased?: true;
  /** A room has taken the name back from one of its matches and the rematches that follow. Only it can say otherwise. */
  withdrawn?: boolean;
}

/** Keeps a copy of a name. It stores a change, and its outbox passes that on to whoever had the name from it. */
export interface NameHolder {
  takeName(change: NameChange): PeerReply;
}

/** One match's log as KV holds it: events and not lines, so that it can be read in any language. */
export interface LogEntry {
  format: number;
  id: string;
  game: GameName;
  options: object;
  /** Entries that release 1.1.0 wrote lack it, and read as matches between friends. */
  pairedBy?: PairedBy;
  startedAt: string;
  events: MatchEvent[];
}

/** Knows a player by their token without asking them, and so must hear when it is replaced. */
export interface TokenHolder {
  takeToken(playerId: string, tokenHash: string): PeerReply;
}

export interface MatchPeer extends NameHolder, TokenHolder {
  /** Seats someone that the caller vouches for, making the match first if it is not there. */
  seat(match: NewMatch, occupant: Occupant): PeerReply<Seated>;
  /** Seats a stranger at a match that waits for one. Whoever has a seat there gets that one again. */
  seatStranger(token: string, player?: SeatedPlayer): PeerReply<Seated>;
  /** Makes a room's match with both its players seated, unless it is there. */
  seatPair(match: NewMatch, players: BySeat<SeatedPlayer>): PeerReply;
  /** Gives each seat of a room's match to the player who has that member's place now. */
  reseat(players: BySeat<SeatedPlayer>): PeerReply;
  /** It goes to whoever is ahead, unless `loser` is to give it up. */
  stop(loser?: Seat): PeerReply<MatchOutcome>;
  /** Stops its clock for as long as its room is paused. */
  setPaused(paused: boolean): PeerReply;
  rematchFor(seat: Seat, token: string): PeerReply<Seated>;
  withdrawRematch(id: string): PeerReply;
  /** Gives a player the seat that a token opens, unless it has a player. */
  claim(token: string, player: SeatedPlayer): PeerReply;
  summary(seat: Seat): PeerReply<MatchSummary>;
  logEntry(): PeerReply<LogEntry>;
}

/** A match as one of its players should remember it. A later version takes the place of an earlier. */
export interface HistoryEntry {
  version: number;
  summary: MatchSummary;
  opponentId?: string;
  opponentWithdrawn?: boolean;
  /** Once it has ended. */
  events?: MatchEvent[];
}

export interface MatchKind {
  game: GameName;
  options: object;
}

export interface Introduction {
  player: SeatedPlayer;
  /** What the CPU remembers of them from matches of this kind. */
  memory?: unknown;
}

export interface PlayerPeer extends NameHolder {
  introduce(kind?: MatchKind): PeerReply<Introduction>;
  report(report: HistoryEntry): PeerReply;
  /** Their seat has gone to another player, so the match is no longer theirs. */
  unseat(matchId: string): PeerReply;
  /** Notes a room that may come to hold the player's name. */
  enterRoom(code: string): PeerReply<SeatedPlayer>;
}

export interface RoomPeer extends NameHolder, TokenHolder {
  report(outcome: MatchOutcome): PeerReply;
  /** Whether both seats of a match in play are absent. */
  setDeserted(id: string, deserted: boolean): PeerReply;
}

export interface LogPeer {
  /** Told as a match starts, and as it ends. */
  report(entry: LogEntry): PeerReply;
}

export interface PeerEnv extends SupervisorEnv, RetentionEnv {
  MATCHES: DurableObjectNamespace;
  PLAYERS: DurableObjectNamespace;
  ROOMS: DurableObjectNamespace;
  LOG_READER: DurableObjectNamespace;
  LOG: KVNamespace;
}

export type Call<Peer, Value> = (peer: Peer) => PeerReply<Value>;

export interface Asking {
  /** The call may make the object. */
  makes?: boolean;
  /** Whether making the call twice does no more than making it once, as nearly all do. */
  repeatable?: boolean;
}

type Ask<Base> = <Value, Peer extends Base = Base>(
  env: PeerEnv,
  name: string,
  call: Call<Peer, Value>,
  asking?: Asking,
) => Promise<Outcome<Value>>;

function asker<Base>(binding: "MATCHES" | "PLAYERS" | "ROOMS" | "LOG_READER", missing?: Refused): Ask<Base> {
  return (env, name, call, { makes = false, repeatable = true } = {}) =>
    askObject(env, {
      namespace: env[binding] as unknown as DurableObjectNamespace<Rpc.DurableObjectBranded>,
      name,
      missing: makes ? undefined : missing,
      repeatable,
      call: async (stub) => call(stub as never),
    });
}

export const askMatch = asker<MatchPeer>("MATCHES", NO_SUCH_MATCH);
export const askPlayer = asker<PlayerPeer>("PLAYERS", NO_SUCH_PLAYER);
export const askRoom = asker<RoomPeer>("ROOMS", NO_SUCH_ROOM);

export function askLog<Value, Peer extends LogPeer = LogPeer>(
  env: PeerEnv,
  call: Call<Peer, Value>,
): Promise<Outcome<Value>> {
  return asker<LogPeer>("LOG_READER")(env, "log", call);
}

/** For what must get through in the end. An object that is gone needs no telling; any other refusal is thrown. */
export async function delivered(reply: Promise<Outcome<unknown>>): Promise<boolean> {
  const outcome = await reply;
  if (!outcome.ok && isTemporary(outcome)) throw new Error(outcome.refusal.code);
  return outcome.ok;
}

const ASK_HOLDER = { match: askMatch, player: askPlayer, room: askRoom };
export type HolderKind = keyof typeof ASK_HOLDER;

/** For a message in an outbox. Says whether the holder is still there. */
export async function sendName(
  env: PeerEnv,
  to: HolderKind,
  holder: string,
  change: NameChange,
): Promise<boolean> {
  const ask: Ask<NameHolder> = ASK_HOLDER[to];
  return delivered(ask(env, holder, (peer) => peer.takeName(change)));
}
