// When a match stops waiting for someone, and what it then does for them.
import type { Played, Position, Referee } from "../../engine/referee.ts";
import { PREPARATION_SECONDS } from "../../games/contests.ts";
import type { Header } from "./store.ts";

/** The deadline of a position reached at `at`. A first turn that is held has none until its seat is there. */
export function deadlineFor(header: Header, referee: Referee, position: Position, at: number): number | null {
  const seconds = referee.clockSeconds(position);
  if (seconds > 0) return isHeld(header, referee, position) ? null : at + seconds * 1000;
  const preparing = header.room && !position.result && referee.game.standIn?.prepare(position.state);
  return preparing ? Date.parse(header.terms.startedAt) + PREPARATION_SECONDS * 1000 : null;
}

function isHeld({ holdWhenAway, terms }: Header, { game }: Referee, { state }: Position): boolean {
  return (
    holdWhenAway === true && game.people(terms.options) === 2 && game.standIn?.cancel(state) !== undefined
  );
}

/** The move to make when a deadline has passed or, with none, the match has been idle for too long. */
export function moveOnExpiry(
  referee: Referee,
  position: Position,
  deadline: number | null,
): Omit<Played, "at"> {
  const { standIn } = referee.game;
  const turn = referee.turn(position);
  if (turn !== null && referee.clockSeconds(position) > 0) {
    // A turn that was held all this time was never its seat's to lose.
    const cancel = deadline === null ? standIn?.cancel(position.state) : undefined;
    return { seat: turn, move: cancel ?? { type: "timeout" } };
  }
  const prepare = deadline === null ? undefined : standIn?.prepare(position.state);
  return prepare ?? { seat: 0, move: { type: "abandon" } };
}
