// A match's limits.

/** For a request's body and for a socket message alike. */
export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_KEY_LENGTH = 128;
export const MAX_SEED_LENGTH = 256;

/** A match with no running clock is abandoned after this long without a move. */
export const IDLE_MS = 7 * 24 * 60 * 60 * 1000;

/** Someone is present for this long after a request, or after the last word on a socket that pings. */
export const PRESENCE_MS = 25_000;

/** An offer to play outlasts the close of its sender's socket by this long, which is time to reload a page. */
export const OFFER_GRACE_MS = 15_000;

// Counted apart, so that a crowd can never lock a player out of their own match.
export const MAX_SPECTATORS = 64;
export const MAX_SOCKETS_A_SEAT = 8;
export const MAX_UNGREETED_SOCKETS = 64;

/** Messages in a row on one socket that change nothing. Moves that count are bounded by the game. */
export const MAX_IDLE_MESSAGES = 100;

/** How long a link to another device works. */
export const PASS_MS = 10 * 60 * 1000;

// A room's limits.

export const MAX_MEMBERS = 200;
/** With those who left or were removed, whom the room must go on knowing. */
export const MAX_MEMBERS_EVER = 400;
export const MAX_ROUNDS = 50;
export const MAX_MINUTES = 240;
/** As many as the longest Swiss of a full room. Bots could otherwise play without bound. */
export const MAX_ARENA_MATCHES = 5000;
/** Half of what the free plan allows in a day, past which every write on the site fails. */
export const DEFAULT_ROWS_A_ROOM = 50_000;
/** How often a room looks at the time while a countdown runs. An outage is dated to within this. */
export const PULSE_MS = 5000;
export const MAX_BREAK_SECONDS = 600;
/** Still at once to a person, and enough for an arena to mix those whose matches end together. */
export const DEFAULT_WAIT_SECONDS = 2;
/** How long a round waits for matches at which nobody is present, once it waits for nothing else. */
export const ABSENT_PAIRS_WAIT_MS = 60_000;
export const MATCHES_A_LOG_PAGE = 100;
export const REJOIN_MINUTES = 10;

// Counted apart, so that a crowd can never lock a member out.
export const MAX_WATCHERS = 400;
export const MAX_SOCKETS_A_MEMBER = 8;

/** What a brief room lists, beside the caller's own. A class fits whole. */
export const BRIEF_MEMBERS = 32;
export const BRIEF_MATCHES = 16;
