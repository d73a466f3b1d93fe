import type { Game, GameTypes, MatchEvent, Result } from "./game.ts";
import type { MatchRecord } from "./record.ts";
import { type Played, type Progress, Referee } from "./referee.ts";
import type { Seat, Viewer } from "./seat.ts";

/** A match as it stood after one move. */
export interface Frame<T extends GameTypes = GameTypes> {
  /** Null in the first frame, which is the table before any move. */
  played: Played<T> | null;
  /** The events that this move caused. */
  events: MatchEvent<T>[];
  view: T["view"];
  turn: Seat | null;
  seq: number;
  result: Result<T["reason"]> | null;
}

/**
 * Plays a record again: one frame for the start and one for each move. `as` is whose view to give,
 * or "all" for every secret revealed. It trusts the record, so verify one that comes from a file.
 */
export function replay<T extends GameTypes>(
  game: Game<T>,
  record: MatchRecord<T>,
  as: Viewer | "all" = "all",
): Frame<T>[] {
  const referee = new Referee(game, record);
  const frame = ({ position, moves, events }: Progress<T>): Frame<T> => ({
    played: moves[0] ?? null,
    events,
    view: as === "all" ? game.view(position.state, null, true) : referee.view(position, as),
    turn: referee.turn(position),
    seq: position.seq,
    result: position.result,
  });

  let progress = referee.begin();
  const frames = [frame(progress)];
  for (const played of record.moves) {
    progress = referee.playKnown(progress.position, played);
    frames.push(frame(progress));
  }
  return frames;
}
