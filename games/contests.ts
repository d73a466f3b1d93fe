// The matches that the server arranges by itself, between strangers and in rooms.
import type { MatchEvent } from "../engine/game.ts";
import type { Seat } from "../engine/seat.ts";
import { matchMinutes, matchMoves } from "./battleship/model/length.ts";
import type { Options } from "./battleship/model/options.ts";

export const CONTEST_GAME = "battleship";

export type ContestOptions = Options;

/** Whoever arranges a match chooses who starts, by choosing who has seat 0. */
export const CONTEST_OPTIONS = { opponent: "friend", first: 0 } satisfies Partial<Options>;

export const QUICK_MATCH_OPTIONS = { fleet: "classic", turnSeconds: 30 } satisfies Partial<Options>;

/** Five rounds of these fit a lesson of 50 minutes, and whoever is away forfeits in about a minute. */
export const ROOM_DEFAULTS = { fleet: "classic", turnSeconds: 20 } satisfies Partial<Options>;

/** In a room, what a seat must do before the first turn is done for it after this long. */
export const PREPARATION_SECONDS = 60;

/** Made for a member who is removed in mid-match. */
export const CONCESSION = { type: "resign" };

/** The reason of a result that the clock gave. */
export const FORFEIT = "forfeit";

/** A room's rounds for that many members, if all are there from the start. A round robin can only be cut short by `asked`. */
export function roundsFor(pairing: "swiss" | "round-robin", members: number, asked?: number): number {
  const count = Math.max(members, 2);
  if (pairing === "swiss") return asked ?? Math.ceil(Math.log2(count));
  return Math.min(count - 1 + (count % 2), asked ?? Infinity);
}

/** About what a match between slow players comes to. */
export function expectedPlay(options: Options): { moves: number; minutes: number; turnSeconds: number } {
  return { moves: matchMoves(options), minutes: matchMinutes(options)[1], turnSeconds: options.turnSeconds };
}

export function hasFired(events: MatchEvent[], seat: Seat): boolean {
  return events.some((event) => event.type === "shot" && "seat" in event && event.seat === seat);
}
