/** For a request's body and for a socket message alike. */
export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_KEY_LENGTH = 128;
export const MAX_SEED_LENGTH = 256;

/** A match with no running clock is abandoned after this long without a move. */
export const IDLE_MS = 7 * 24 * 60 * 60 * 1000;

/** An offer to play is withdrawn when its sender has been gone this long. */
export const OFFER_GRACE_MS = 15_000;

// Counted apart, so that a crowd can never lock a player out of their own match.
export const MAX_SPECTATORS = 64;
export const MAX_SOCKETS_A_SEAT = 8;
export const MAX_UNGREETED_SOCKETS = 64;

/** Messages in a row on one socket that change nothing. Moves that count are bounded by the game. */
export const MAX_IDLE_MESSAGES = 100;
