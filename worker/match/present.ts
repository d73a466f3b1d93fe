// What leaves a match. Each shape lists its fields, so that a new secret stays in by default.

import type { MatchEvent, PairedBy } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { Position } from "../../engine/referee.ts";
import { bySeat, otherSeat, SEATS, type Seat, type Viewer } from "../../engine/seat.ts";
import { FORFEIT, hasFired } from "../../games/contests.ts";
import { rematchId } from "../durable/credentials.ts";
import type { LogEntry, MatchOutcome } from "../durable/peers.ts";
import type { Presence } from "../durable/presence.ts";
import type { Match, MatchSummary, Player, Series, Update } from "../protocol/match.ts";
import { MATCH_NOT_ENDED } from "../protocol/match-refusals.ts";
import { allowedMs } from "./deadlines.ts";
import type { Ledger } from "./ledger.ts";
import { rowsWritten } from "./rows.ts";

/** One missed turn is a slow player. When both are away, the second has missed this many as the first forfeits. */
const MISSED_WHEN_ABSENT = 2;

/** Nothing in it is ever changed afterwards, so that the next can be compared with it. */
export function makeUpdate(ledger: Ledger, viewer: Viewer, events: MatchEvent[]): Update {
  const { header, referee, position, rematch, roster } = ledger;
  const { id, terms } = header;
  return {
    match: {
      id,
      game: terms.game,
      options: terms.options,
      status: statusOf(position),
      seat: viewer,
      turn: referee.turn(position),
      deadline: deadlineOf(ledger),
      held: heldFor(ledger),
      seq: position.seq,
      commitment: referee.commitment,
      practice: terms.practice,
      result: position.result,
      series: seriesScore(ledger),
      rematch:
        rematch.asked.length > 0 ? { id: rematchId(id, rematch.withdrawn), asked: [...rematch.asked] } : null,
      players: bySeat((seat) => showPlayer(roster.players[seat])),
      isRematch: header.previous ? true : undefined,
      holdWhenAway: header.holdWhenAway,
      pairedBy: pairedByOf(ledger),
      // The code lets anyone into the room, and the log lists this match to all.
      room: viewer === null ? undefined : header.room,
      view: referee.view(position, viewer),
    },
    events,
  };
}

export function makeSummary(ledger: Ledger, seat: Seat): MatchSummary {
  const { header, game, referee, position, events, roster } = ledger;
  const { id, terms, room } = header;
  return {
    id,
    game: terms.game,
    seat,
    options: terms.options,
    status: statusOf(position),
    result: position.result,
    startedAt: terms.startedAt,
    endedAt: position.result && (events.at(-1)?.at as string),
    turn: referee.turn(position),
    deadline: deadlineOf(ledger),
    practice: terms.practice,
    score: game.score?.(position.state) ?? null,
    opponent: showPlayer(roster.players[otherSeat(seat)]),
    pairedBy: pairedByOf(ledger),
    room,
  };
}

export function makeOutcome(
  { header, position, changes, moves, events, deserted }: Ledger,
  presence: Presence<Seat>,
): MatchOutcome {
  const isAbsent = (seat: Seat): boolean => {
    const latest = moves.filter((played) => played.seat === seat && played.move.type !== "stop");
    return (
      latest.length >= MISSED_WHEN_ABSENT &&
      latest.slice(-MISSED_WHEN_ABSENT).every(({ move }) => move.type === "timeout")
    );
  };
  return {
    id: header.id,
    winner: position.result?.winner ?? null,
    absent: SEATS.filter(isAbsent),
    forfeited: position.result?.reason === FORFEIT,
    fired: SEATS.filter((seat) => hasFired(events, seat)),
    present: SEATS.filter((seat) => presence.has(seat)),
    deserted,
    written: rowsWritten(changes),
  };
}

export function showPlayer(player: Player | null): Player | null {
  return player && { name: player.name, bot: player.bot };
}

function statusOf({ result, freeSeats }: Position): Match["status"] {
  if (result) return "ended";
  return freeSeats.length > 0 ? "waiting" : "playing";
}

function pairedByOf({ header }: Ledger): PairedBy | undefined {
  if (header.room) return "room";
  return header.quick && "quick-match";
}

function heldFor(ledger: Ledger): Match["held"] {
  const { header, referee, position, deadline, paused } = ledger;
  if (deadline !== null || !ledger.isInPlay()) return undefined;
  if (paused) return "paused";
  if (allowedMs(header, referee, position) === 0) return undefined;
  return ledger.onFirstTurn() === undefined ? "absent" : "first-turn";
}

function deadlineOf({ deadline }: Ledger): string | null {
  return deadline === null ? null : new Date(deadline).toISOString();
}

export function seriesScore({ header: { series }, position }: Ledger): Series {
  const wins = bySeat((seat) => series.wins[seat] + (position.result?.winner === seat ? 1 : 0));
  return { number: series.number, wins };
}

export function makeRecord({ header, referee, position, moves, events }: Ledger): Outcome<MatchRecord> {
  const { result } = position;
  if (!result) return MATCH_NOT_ENDED;
  const { format, id } = header;
  const { game, options, seed, practice, startedAt } = header.terms;
  const { commitment } = referee;
  return ok({ format, id, game, options, practice, startedAt, commitment, seed, result, moves, events });
}

export function makeLogEntry(ledger: Ledger): LogEntry {
  const { format, id, terms } = ledger.header;
  const { game, options, startedAt } = terms;
  return { format, id, game, options, pairedBy: pairedByOf(ledger), startedAt, events: ledger.events };
}
