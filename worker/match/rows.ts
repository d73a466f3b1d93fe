// How many rows a room's match writes, in every object that it touches. The platform tells an object nothing of its
// alarms' or its peers' rows, so these are estimates, which tests/worker/room-limit.test.ts holds above a real count.
import { type ContestOptions, expectedPlay } from "../../games/contests.ts";
import type { RowsWritten } from "../durable/peers.ts";
import { dayOf } from "../durable/shortage.ts";
import { WATCHED_MS } from "./clock.ts";
import type { Change } from "./store.ts";

/** Its header, seats and notes, its players' histories, its lines in the room, and its first and last alarms. */
const ROWS_BESIDE_PLAY = 40;
/** When both seats go or one is back, the room is told: a note, the room's line and header, and two alarms. */
const ROWS_A_DESERTION = 5;
/** While anyone is at a match, its alarm is set again about this often, to see that each of them still is. */
const ALARM_EVERY_MS = 15_000;
/** It also rings at a deadline that later moves have put off, and so comes round in a little under a turn's time. */
const ALARM_EVERY_TURNS = 0.75;

/** For slow players who aim sensibly. */
export function rowsExpected(options: ContestOptions): number {
  const { moves, minutes, turnSeconds } = expectedPlay(options);
  return Math.ceil(ROWS_BESIDE_PLAY + moves + alarmsIn(minutes * 60_000, turnSeconds * 1000));
}

/** On the day of its last change. */
export function rowsWritten(changes: Change[]): RowsWritten {
  const day = dayOf(changes.at(-1)?.at as number);
  let rows = ROWS_BESIDE_PLAY;
  let isDeserted = false;
  for (const [index, { at, deadline, deserted }] of changes.entries()) {
    isDeserted = deserted ?? isDeserted;
    if (dayOf(at) !== day) continue;
    const watchedMs = isDeserted ? 0 : Math.min((changes[index + 1]?.at ?? at) - at, WATCHED_MS);
    rows += 1 + alarmsIn(watchedMs, (deadline ?? at) - at) + (deserted === undefined ? 0 : ROWS_A_DESERTION);
  }
  return { day, rows: Math.ceil(rows) };
}

function alarmsIn(ms: number, turnMs: number): number {
  return ms / Math.min(ALARM_EVERY_MS, turnMs > 0 ? turnMs * ALARM_EVERY_TURNS : Infinity);
}
