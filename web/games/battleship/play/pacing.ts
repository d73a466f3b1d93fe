import type { MatchEvent } from "../../../../engine/game.ts";
import { type BySeat, otherSeat, type Seat, withSeat } from "../../../../engine/seat.ts";
import { type Shot, withShot } from "../../../../games/battleship/model/marks.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { volleysIn } from "../../../../games/battleship/model/volleys.ts";
import type { Moment } from "../../../match/game-page.ts";
import type { Waters } from "../board/board.ts";

const BEAT_MS = 650;
const SINKING_BEAT_MS = 1000;
/** More shots than this are a catching up after an absence, which nobody wants to sit through. */
const MAX_PACED_SHOTS = 12;
const MAX_PACED_SALVOS = 2;
const MAX_SALVO_SHOTS = 40;
/** A salvo's shots ripple across the board in this time, however many they are. */
const SALVO_MS = 800;

/** The table just after one shot of an update. */
interface Beat {
  shot: Shot & { seat: Seat };
  boards: BySeat<Waters>;
  history: MatchEvent<Battleship>[];
  /** How long it takes to follow. */
  milliseconds: number;
}

/** Splits an update, such as a shot and the CPU's answer, into its shots. */
export function beatsOf(before: BySeat<Waters>, { match, events, history }: Moment<Battleship>): Beat[] {
  const volleys = volleysIn(events, match.options);
  const timed = volleys.flatMap((shots) =>
    shots.map((shot) => ({ shot, milliseconds: beatOf(shot, shots) })),
  );
  const isCatchingUp = match.options.salvo
    ? volleys.length > MAX_PACED_SALVOS || timed.length > MAX_SALVO_SHOTS
    : timed.length > MAX_PACED_SHOTS;
  if (isCatchingUp) return [];
  let boards = before;
  return timed.map(({ shot, milliseconds }) => {
    const target = otherSeat(shot.seat);
    const { marks, ships } = boards[target];
    const afloat = ships.filter(({ cells }) => !shot.ship || !cells.includes(shot.cell));
    boards = withSeat(boards, target, {
      marks: withShot(marks, shot),
      ships: afloat.concat(shot.ship ?? []),
    });
    return { shot, boards, history: history.slice(0, shot.seq), milliseconds };
  });
}

function beatOf(shot: Shot, volley: Shot[]): number {
  if (shot !== volley.at(-1)) return SALVO_MS / volley.length;
  return volley.some(({ ship }) => ship) ? SINKING_BEAT_MS : BEAT_MS;
}
