// When a match's clock runs, and what becomes of a match whose time has run out.
import type { MatchEvent } from "../../engine/game.ts";
import type { Outcome } from "../../engine/outcome.ts";
import type { Played } from "../../engine/referee.ts";
import { otherSeat, SEATS, type Seat } from "../../engine/seat.ts";
import type { Presence } from "../durable/presence.ts";
import { IDLE_MS, PRESENCE_MS } from "../protocol/limits.ts";
import { allowedMs, protectsAbsent } from "./deadlines.ts";
import type { Ledger } from "./ledger.ts";
import type { Change } from "./store.ts";

/** Each look at who is there costs a row, so a match that is left open all day stops looking by itself. */
export const WATCHED_MS = 10 * 60 * 1000;
/** A class waits for a room's match, so one seat that comes and goes by itself gets a turn afresh only this often. */
const MAX_LONE_STOPS = 3;
/** A longer turn is not started again by every midnight, or one of a day would never end. */
const SHORT_TURN_MS = 60 * 60 * 1000;

/** Between people, nobody loses time that passed while both were cut off, or the server was. */
export class Clock {
  private readonly protects: boolean;

  /** `madeAt` is given for a match that has just been made. */
  constructor(
    private readonly ledger: Ledger,
    private readonly presence: Presence<Seat>,
    private readonly madeAt = -Infinity,
  ) {
    this.protects = protectsAbsent(ledger.header, ledger.game);
  }

  /** Stops the clock or starts it in full, as presence requires, and says whether it did. */
  adjust(afterOutage = false): boolean {
    const { ledger } = this;
    if (!this.protects || !ledger.isInPlay()) return false;
    const now = Date.now();
    const deserted = now >= this.desertedAt();
    const allowed = allowedMs(ledger.header, ledger.referee, ledger.position);
    const isAttended = SEATS.some((seat) => this.presence.has(seat)) || this.isBeingStalled();
    const runs = allowed > 0 && isAttended && !ledger.paused && !this.waitsForFirstTurn();
    const moved = runs
      ? ledger.deadline === null || afterOutage || this.wereCutOff()
      : ledger.deadline !== null;
    const tellsRoom = ledger.header.room !== undefined && deserted !== ledger.deserted;
    if (moved || tellsRoom)
      ledger.remark({
        ...(moved && { deadline: runs ? now + allowed : null }),
        ...(moved && ledger.deadline !== null && !afterOutage && this.describeStop()),
        deserted: tellsRoom ? deserted : undefined,
      });
    return moved;
  }

  /**
   * In any match, starts again a clock that was running while moves were refused, and says whether it did. They surely
   * were at `blockedAt`, and may have been until `renewedAt`.
   */
  restartAfterShortage(blockedAt: number, renewedAt: number): boolean {
    const { ledger } = this;
    if (ledger.deadline === null) return false;
    const allowed = allowedMs(ledger.header, ledger.referee, ledger.position);
    const startedAt = ledger.deadline - allowed;
    const restarts =
      startedAt < blockedAt || (allowed <= SHORT_TURN_MS ? startedAt : ledger.deadline) < renewedAt;
    if (restarts) ledger.remark({ deadline: Date.now() + allowed });
    return restarts;
  }

  /**
   * The time is up, but nobody has been heard since, so the network may have failed for both. Their next sign of life
   * ends the turn. If none comes the clock stops, and no turn was missed.
   */
  awaitsSign(): boolean {
    const { deadline } = this.ledger;
    if (!this.protects || deadline === null || Date.now() < deadline || this.isBeingStalled()) return false;
    const newcomer = this.ledger.onFirstTurn();
    const witnesses = newcomer !== undefined && !this.hasCome(newcomer) ? [newcomer] : SEATS;
    return witnesses.every((seat) => this.presence.heardAt(seat) < deadline);
  }

  /** When the turn times out or, with no clock running, the match is given up. */
  expiresAt(): number {
    const { position, deadline, lastChangeAt } = this.ledger;
    if (position.result || this.awaitsSign()) return Infinity;
    return deadline ?? lastChangeAt + (this.strangerIsMissing() ? PRESENCE_MS : IDLE_MS);
  }

  /** The next deadline counts from now, so after downtime there is one timeout and not one a period. */
  expire(): Outcome<MatchEvent[]> {
    const { seat, move } = this.moveOnExpiry();
    return this.ledger.play(seat, move);
  }

  /** Whoever gives up on an opponent who never came loses nothing. Gives the move to make in place of theirs. */
  standInFor(seat: Seat, { type }: Played["move"]): Omit<Played, "at"> | undefined {
    const other = otherSeat(seat);
    const givesUp = type === "cancel" || (type === "resign" && this.ledger.header.quick);
    const neverCame = givesUp && this.ledger.onFirstTurn() === other && !this.presence.has(other);
    return neverCame ? this.callOff(seat) : undefined;
  }

  /** Nothing tells of a silence, or that the server slept, so the alarm must come and look. */
  looksAt(isAwaited: boolean): number {
    const { ledger } = this;
    const now = Date.now();
    const isWatched = now < ledger.lastChangeAt + WATCHED_MS || this.awaitsSign();
    if (!ledger.isBetweenPeople() || ledger.position.result || !isWatched) return Infinity;
    const matters = this.protects && ledger.isInPlay();
    if (!matters && !isAwaited) return Infinity;
    const ahead = (time: number): number => (time > now ? time : Infinity);
    const first = this.presence.until(0);
    const second = this.presence.until(1);
    const lapse = Math.min(ahead(first), ahead(second));
    if (!matters) return lapse;
    const pulse = ledger.deadline === null ? Infinity : now + PRESENCE_MS;
    return Math.min(lapse, ahead(this.desertedAt(first, second)), pulse);
  }

  /** A room is not told that its pair are gone while they may be on their way to their board. */
  private desertedAt(first = this.presence.until(0), second = this.presence.until(1)): number {
    const expectedUntil = this.ledger.header.room ? this.madeAt + PRESENCE_MS : -Infinity;
    return Math.max(first, second, expectedUntil);
  }

  /** The time ran out in a silence that is too short to be an absence, but that neither seat would have kept by choice. */
  private wereCutOff(): boolean {
    const isWatched = Date.now() < this.ledger.lastChangeAt + WATCHED_MS;
    return isWatched && this.awaitsSign() && SEATS.every((seat) => this.presence.isOutOfReach(seat));
  }

  /** What is kept of a running clock's interruption, so that it cannot be had again and again. */
  private describeStop(): Pick<Change, "came" | "loneStop"> {
    const { header } = this.ledger;
    if (header.quick) return { came: this.ledger.onFirstTurn() };
    return header.room && this.runsForOneAlone() ? { loneStop: true } : {};
  }

  private isBeingStalled(): boolean {
    return this.ledger.loneStops >= MAX_LONE_STOPS && this.runsForOneAlone();
  }

  private runsForOneAlone(): boolean {
    const { header, referee, position, deadline } = this.ledger;
    if (deadline === null) return false;
    const startedAt = deadline - allowedMs(header, referee, position);
    return SEATS.some((seat) => this.presence.heardAt(seat) < startedAt);
  }

  /**
   * A seat that looked present as its first turn began may have lost its signal before the match did. A stranger may
   * have left on seeing it, and is waited for once.
   */
  private waitsForFirstTurn(): boolean {
    const { ledger } = this;
    const seat = ledger.onFirstTurn();
    if (seat === undefined || this.presence.has(seat)) return false;
    if (ledger.deadline === null) return true;
    if (ledger.came.has(seat)) return false;
    if (ledger.header.quick || !this.hasCome(seat)) return true;
    ledger.remark({ came: seat });
    return false;
  }

  private hasCome(seat: Seat): boolean {
    return this.ledger.came.has(seat) || this.presence.heardAt(seat) >= this.ledger.beganAt();
  }

  private strangerIsMissing(): boolean {
    return this.ledger.header.quick === true && this.ledger.onFirstTurn() !== undefined;
  }

  private moveOnExpiry(): Omit<Played, "at"> {
    const { header, referee, position, deadline } = this.ledger;
    const turn = referee.turn(position);
    const isTimed = turn !== null && referee.clockSeconds(position) > 0;
    if (deadline === null) {
      if (!isTimed) return { seat: 0, move: { type: "abandon" } };
      // A turn that was held all this time was never its seat's to lose.
      return header.room ? { seat: 0, move: { type: "stop" } } : this.callOff(turn);
    }
    if (isTimed) return { seat: turn, move: { type: "timeout" } };
    return referee.game.standIn?.prepare(position.state) as Omit<Played, "at">;
  }

  /** The game's own move while it has one, which an earlier format holds. */
  private callOff(seat: Seat): Omit<Played, "at"> {
    const { game, position } = this.ledger;
    const move = game.standIn?.cancel(position.state);
    return move ? { seat, move } : { seat: 0, move: { type: "call-off" } };
  }
}
