// Whom a match tells of itself, and what.
import { otherSeat, SEATS, type Seat } from "../../engine/seat.ts";
import { askMatch, askPlayer, askRoom, delivered, type PeerEnv } from "../durable/peers.ts";
import { erasureTime } from "../durable/storage.ts";
import { writeEntry } from "../log/entry.ts";
import type { Ledger } from "./ledger.ts";
import type { Recipient } from "./outbox.ts";
import { makeLogEntry, makeOutcome, makeSummary } from "./present.ts";

/** KV takes one write a second to a key. */
const MIN_GAP_MS = 1100;
/** Readers ask an open match itself, so a write in mid-match is only a backup, and the quota is scarce. */
const MID_MATCH_GAP_MS = 60 * 60 * 1000;

export function recipientsOf(env: PeerEnv, ledger: Ledger, forget: (playerId: string) => void): Recipient[] {
  const { room, previous } = ledger.header;
  return [
    log(env, ledger),
    ...SEATS.map((seat) => player(env, ledger, seat, forget)),
    ...(room ? [roomOf(env, ledger, room)] : []),
    ...(previous ? [matchBefore(env, ledger, previous)] : []),
  ];
}

function log(env: PeerEnv, ledger: Ledger): Recipient {
  return {
    name: "log",
    version: () => ledger.position.seq,
    gapMs: () => (ledger.position.result ? MIN_GAP_MS : MID_MATCH_GAP_MS),
    send: () => writeEntry(env.LOG, makeLogEntry(ledger), erasureTime(env, ledger.endedAt())),
  };
}

/** A player hears when anyone sits down or changes their name, and of the end. Their list asks for the rest. */
function player(env: PeerEnv, ledger: Ledger, seat: Seat, forget: (playerId: string) => void): Recipient {
  const { roster } = ledger;
  const version = (): number =>
    roster.players[seat] ? roster.version + Number(!!ledger.position.result) : 0;
  return {
    name: `player${seat}`,
    version,
    async send() {
      const id = roster.players[seat]?.id as string;
      const report = {
        version: version(),
        summary: makeSummary(ledger, seat),
        opponentId: roster.players[otherSeat(seat)]?.id,
        events: ledger.position.result ? ledger.events : undefined,
      };
      // A player who was erased before hearing of this match could not tell it.
      if (!(await delivered(askPlayer(env, id, (peer) => peer.report(report))))) forget(id);
    },
  };
}

function roomOf(env: PeerEnv, ledger: Ledger, code: string): Recipient {
  return {
    name: "room",
    version: () => Number(!!ledger.position.result),
    async send() {
      await delivered(askRoom(env, code, (peer) => peer.report(makeOutcome(ledger))));
    },
  };
}

/** A rematch that ends with a seat still free was an offer that nobody took. */
function matchBefore(env: PeerEnv, ledger: Ledger, id: string): Recipient {
  return {
    name: "previous",
    version: () => Number(ledger.endedUntaken()),
    async send() {
      await delivered(askMatch(env, id, (peer) => peer.withdrawRematch(ledger.header.id)));
    },
  };
}
