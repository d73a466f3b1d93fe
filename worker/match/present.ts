// What leaves a match. Each shape lists its fields, so that a new secret stays in by default.
import type { MatchEvent } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { bySeat, type Viewer } from "../../engine/seat.ts";
import type { LogEntry } from "../log/entry.ts";
import { rematchId } from "./credentials.ts";
import type { Ledger } from "./ledger.ts";
import type { Series, Update } from "./protocol.ts";
import { MATCH_NOT_ENDED } from "./refusals.ts";

export function makeUpdate(ledger: Ledger, viewer: Viewer, events: MatchEvent[]): Update {
  const { header, referee, position, deadline, askedRematch } = ledger;
  const { id, terms } = header;
  const open = position.freeSeats.length > 0 ? "waiting" : "playing";
  return {
    match: {
      id,
      game: terms.game,
      options: terms.options,
      status: position.result ? "ended" : open,
      seat: viewer,
      turn: referee.turn(position),
      deadline: deadline === null ? null : new Date(deadline).toISOString(),
      seq: position.seq,
      commitment: referee.commitment,
      practice: terms.practice,
      result: position.result,
      series: seriesScore(ledger),
      rematch: askedRematch.length > 0 ? { id: rematchId(id), asked: askedRematch } : null,
      view: referee.view(position, viewer),
    },
    events,
  };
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

export function makeLogEntry({ header: { format, id, terms }, events }: Ledger): LogEntry {
  return { format, id, game: terms.game, options: terms.options, startedAt: terms.startedAt, events };
}
