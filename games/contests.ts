// The matches that the server arranges by itself, between strangers and in rooms.
import type { Options } from "./battleship/model/options.ts";

export const CONTEST_GAME = "battleship";

/** Whoever arranges a match chooses who starts, by choosing who has seat 0. */
export const CONTEST_OPTIONS = { opponent: "friend", first: 0 } satisfies Partial<Options>;

export const QUICK_MATCH_OPTIONS = { fleet: "classic", turnSeconds: 30 } satisfies Partial<Options>;

/** Five rounds of these fit a lesson of 50 minutes, and whoever is away forfeits in about a minute. */
export const ROOM_DEFAULTS = { fleet: "classic", turnSeconds: 20 } satisfies Partial<Options>;

/** In a room, what a seat must do before the first turn is done for it after this long. */
export const PREPARATION_SECONDS = 60;
