import type { MatchEvent } from "../../../engine/game.ts";
import { type BySeat, otherSeat, type Seat, withSeat } from "../../../engine/seat.ts";
import { type Shot, withShot } from "../../../games/battleship/marks.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Moment } from "../../shell/game-page.ts";
import type { Waters } from "../board/board.ts";

const BEAT_MS = 650;
const SINKING_BEAT_MS = 1000;
/** More shots than this are a catching up after an absence, which nobody wants to sit through. */
const MAX_PACED_SHOTS = 12;

/** The table just after one shot of an update. */
export interface Beat {
  shot: Shot & { seat: Seat };
  boards: BySeat<Waters>;
  history: MatchEvent<Battleship>[];
  /** How long it takes to follow. */
  milliseconds: number;
}

/** Splits an update, such as a shot and the CPU's answer, into its shots. */
export function beatsOf(before: BySeat<Waters>, { events, history }: Moment<Battleship>): Beat[] {
  const shots = events.filter((event) => event.type === "shot");
  if (shots.length > MAX_PACED_SHOTS) return [];
  let boards = before;
  return shots.map((shot) => {
    const target = otherSeat(shot.seat);
    const { marks, ships } = boards[target];
    const afloat = ships.filter(({ cells }) => !shot.ship || !cells.includes(shot.cell));
    boards = withSeat(boards, target, {
      marks: withShot(marks, shot),
      ships: afloat.concat(shot.ship ?? []),
    });
    const milliseconds = shot.ship ? SINKING_BEAT_MS : BEAT_MS;
    return { shot, boards, history: history.slice(0, shot.seq), milliseconds };
  });
}
