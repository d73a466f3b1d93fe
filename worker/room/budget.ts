// How much of a tournament fits the rows that one room may write in a day.
import { roundsFor } from "../../games/contests.ts";
import { dayOf } from "../durable/shortage.ts";
import { rowsExpected } from "../match/rows.ts";
import { DEFAULT_ROWS_A_ROOM, MAX_MEMBERS, MAX_ROUNDS, PULSE_MS } from "../protocol/limits.ts";
import type { Fits } from "../protocol/match.ts";
import { isIn } from "./membership.ts";
import type { RoomStore, Rules } from "./store.ts";

/** A new player, their name, their first totals, and their place in the room. */
const ROWS_A_MEMBER = 18;
/** Beside its matches and its break's alarms: the header at each stage, and a bye. */
const ROWS_A_ROUND = 6;

export interface BudgetEnv {
  /** The rows that one room may write in a day, or `unlimited`. */
  ROWS_A_ROOM?: string | number;
}

/** Anything but a whole number or `unlimited` leaves the default, so that a slip cannot cost the site its day. */
export function rowLimit({ ROWS_A_ROOM = "" }: BudgetEnv): number {
  const text = `${ROWS_A_ROOM}`.trim().toLowerCase();
  if (text === "unlimited") return Infinity;
  const digits = text.replace(/[\s,._](?=\d{3})/g, "");
  return /^[1-9]\d*$/.test(digits) ? Number(digits) : DEFAULT_ROWS_A_ROOM;
}

/** What a room has left of today's rows, as things stand. */
export class Budget {
  private readonly rowsAMatch: number;
  private readonly rowsLeft: number;

  constructor(
    private readonly store: RoomStore,
    limit: number,
  ) {
    const today = dayOf(Date.now());
    const matches = store.matches.all;
    const ended = matches.flatMap(({ written }) => (written?.day === today ? written.rows : []));
    const spent = ended.reduce((sum, rows) => sum + rows, 0);
    // A round of resignations says nothing of the next, so what was written only ever raises the estimate.
    this.rowsAMatch = Math.max(rowsExpected(store.head.rules.options), spent / Math.max(ended.length, 1));
    this.rowsLeft =
      limit - spent - matches.filter(({ status }) => status === "playing").length * this.rowsAMatch;
  }

  /** Whether the next round may have that many matches. */
  allows(matches: number): boolean {
    const { head, members } = this.store;
    return matches <= this.matchesLeft(members.all.length, head.round + 1);
  }

  /** For a room that has not started. `asked` is the host's number of rounds, if they have given one. */
  fits(asked?: number): Fits {
    const { head, members } = this.store;
    const { pairing } = head.rules;
    const count = members.all.filter(isIn).length;
    const gone = members.all.length - count;
    // An arena needs only its first pairing to start.
    const roundsOf = (size: number, most = asked): number =>
      pairing === "arena" ? 1 : roundsFor(pairing, size, most);
    const isWithin = (size: number, rounds: number): boolean =>
      Math.floor(size / 2) * rounds <= this.matchesLeft(size + gone, rounds);
    const field = Math.max(count, 2);
    const rounds = largest(roundsOf(field, MAX_ROUNDS), (some) => isWithin(field, some));
    return {
      matches: this.matchesLeft(members.all.length, rounds),
      rounds: pairing === "arena" ? null : rounds,
      members: largest(MAX_MEMBERS, (size) => isWithin(size, roundsOf(size))),
    };
  }

  private matchesLeft(members: number, rounds: number): number {
    const rows = this.rowsLeft - ownRows(this.store.head.rules, members, rounds);
    return Math.max(Math.floor(rows / this.rowsAMatch), 0);
  }
}

/** What a room writes beside its matches. Each countdown has its alarms. */
export function ownRows({ pairing, minutes, breakSeconds }: Rules, members: number, rounds: number): number {
  const seconds = pairing === "arena" ? minutes * 60 : rounds * breakSeconds;
  const roundRows = pairing === "arena" ? 0 : rounds * ROWS_A_ROUND;
  return members * ROWS_A_MEMBER + roundRows + (seconds * 1000) / PULSE_MS;
}

/** Or 0, if none up to `most` will do. */
function largest(most: number, willDo: (number: number) => boolean): number {
  let number = most;
  while (number > 0 && !willDo(number)) number--;
  return number;
}
