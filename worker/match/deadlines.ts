// How long a match waits for someone.
import type { Game } from "../../engine/game.ts";
import type { Position, Referee } from "../../engine/referee.ts";
import { PREPARATION_SECONDS } from "../../games/contests.ts";
import type { Header } from "./store.ts";

/** Whether the clock depends on who is present. */
export function protectsAbsent({ holdWhenAway, quick, room, terms }: Header, game: Game): boolean {
  return Boolean(holdWhenAway || quick || room) && game.people(terms.options) === 2;
}

/** The whole time for a turn or, in a room, for preparing. 0 if there is no limit. */
export function allowedMs(header: Header, referee: Referee, position: Position): number {
  return (
    1000 * (isPreparing(header, referee, position) ? PREPARATION_SECONDS : referee.clockSeconds(position))
  );
}

export function isPreparing({ room }: Header, { game }: Referee, { result, state }: Position): boolean {
  return room !== undefined && !result && game.standIn?.prepare(state) !== undefined;
}
