import * as z from "zod";
import type { Game, MatchEvent } from "../../engine/game.ts";
import { parseInput } from "../../engine/input.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { GAME_NAMES, gameNamed } from "../../games/registry.ts";
import type { Alarm } from "../durable/alarm.ts";
import { rematchId } from "../durable/credentials.ts";
import { Outbox } from "../durable/outbox.ts";
import type { MatchOutcome, NameChange, Occupant, PeerEnv, SeatedPlayer } from "../durable/peers.ts";
import { renewedAt, shortageMetAt } from "../durable/shortage.ts";
import { erasureTime } from "../durable/storage.ts";
import { findSleep, stoodStillUntil } from "../durable/supervisor.ts";
import type { MoveRequest, Reading, Seated, Update } from "../protocol/match.ts";
import {
  CANNOT_CANCEL_IN_ROOM,
  KEY_REUSED,
  SEAT_MOVED,
  STALE_SEQ,
  WRONG_TOKEN,
} from "../protocol/match-refusals.ts";
import { Clock } from "./clock.ts";
import type { Ledger } from "./ledger.ts";
import { Offer } from "./offer.ts";
import { messagesOwed } from "./outgoing.ts";
import { makeOutcome, makeUpdate } from "./present.ts";
import type { MatchSockets, Sender } from "./sockets.ts";

/** Long enough that a match is usually in its player's list by the time it is answered. */
const DELIVERY_WAIT_MS = 150;
/** Less than any outage, and than a wait that anyone would notice. */
const CAUGHT_UP_MS = 1000;

// Every move passes through these, so they are compiled, which a Worker may do only as it starts.
const moveSchemas = new Map(GAME_NAMES.map((name) => [name, z.compile(gameNamed(name).schemas.move)]));

/** A match in play: each change is stored, then told to the sockets, then scheduled, with no `await` between. */
export class ActiveMatch {
  private readonly outbox: Outbox;
  private readonly offer: Offer;
  private readonly clock: Clock;
  /** The deadline at which the sockets were last asked for a sign of life. */
  private askedAt: number | null = null;
  private caughtUpAt = -Infinity;
  /** When it next has something to do unasked. */
  private dueAt = -Infinity;
  /** Its rows are gone, or are not what it holds. */
  closed = false;

  constructor(
    readonly ledger: Ledger,
    private readonly env: PeerEnv,
    private readonly sockets: MatchSockets,
    readonly alarm: Alarm,
    madeAt?: number,
  ) {
    this.offer = new Offer(ledger, sockets.presence);
    this.clock = new Clock(ledger, sockets.presence, madeAt);
    const owed = messagesOwed(env, ledger, sockets.presence, (change) => this.takeName(change));
    this.outbox = new Outbox(ledger.store.storage, owed, () => this.schedule());
  }

  /** The stored deadline is the truth and the alarm may be late, so every request starts here. A shortage stops no read. */
  catchUp(): void {
    this.alarm.guard(() => {
      if (Date.now() >= this.offer.lapsesAt()) this.publish(this.offer.withdraw());
      this.runClock();
      if (this.ledger.isBetweenPeople()) this.listen();
      this.schedule();
      this.caughtUpAt = Date.now();
    });
  }

  /** For a socket's message. Bots send many a second, and a look at the clock and at presence is a sixth of a move's work. */
  catchUpIfDue(): void {
    if (Date.now() >= Math.min(this.dueAt, this.caughtUpAt + CAUGHT_UP_MS)) this.catchUp();
  }

  erasesAt(): number {
    return erasureTime(this.env, this.ledger.endedAt());
  }

  /** Once its rows are erased, nothing that was under way may set its alarm again. */
  close(): void {
    this.closed = true;
  }

  /** Gives the outbox a moment. No move waits for this. */
  async letDeliver(): Promise<void> {
    if (this.outbox.isSending())
      await Promise.race([this.outbox.answered(), scheduler.wait(DELIVERY_WAIT_MS)]);
  }

  updateAfter(viewer: Viewer, after = 0): Update {
    return makeUpdate(this.ledger, viewer, this.ledger.events.slice(after));
  }

  read(viewer: Viewer, after?: number): Reading {
    return { ...this.updateAfter(viewer, after), presence: this.sockets.describePresence() };
  }

  outcome(): MatchOutcome {
    return makeOutcome(this.ledger, this.sockets.presence);
  }

  /** A request has come with the seat's token. */
  markPresent(seat: Seat): void {
    this.noteRequest(seat);
    this.noteSeen();
  }

  /** A seat has said hello. It is announced once it has been greeted. */
  expectOnSocket(seat: Seat): void {
    this.noteRequest(seat);
    if (this.ledger.isBetweenPeople()) this.alarm.guard(() => this.runClock());
  }

  /** A seat has made a request, or closed a socket. */
  noteSeen(): void {
    this.alarm.guard(() => this.offer.noteSeen());
    this.noteSign();
  }

  /** A seat has been heard from, which the clock may have been waiting for. */
  noteSign(): void {
    if (this.ledger.isBetweenPeople()) this.catchUp();
  }

  /** While this is false, a move on a socket changes nobody's presence, and is spared a second look at the clock. */
  awaitsAnyone(): boolean {
    return this.sockets.pingsWake === true;
  }

  /** Nobody is to be seated opposite an empty chair. */
  withdrawIfUnattended(): void {
    if (this.offer.isUnattended()) this.publish(this.offer.withdraw());
  }

  /** Gives the events of the move and the answers to it. A sender on a socket is sent them too. */
  move(seat: Seat, { move: sent, key, seq }: MoveRequest, sender?: Sender): Outcome<MatchEvent[]> {
    const { ledger } = this;
    const parsed = parseInput(
      moveSchemas.get(ledger.header.terms.game) as Game["schemas"]["move"],
      sent,
      "move",
    );
    if (!parsed.ok) return parsed;
    const move = parsed.value;

    const earlier = key === undefined ? undefined : ledger.changeWithKey(seat, key);
    if (earlier) {
      if (JSON.stringify(earlier.keyed?.move) !== JSON.stringify(move)) return KEY_REUSED;
      if (sender) this.sockets.answer(sender, makeUpdate(ledger, seat, earlier.events));
      return ok(earlier.events);
    }
    if (seq !== undefined && seq !== ledger.position.seq) return STALE_SEQ;
    if (ledger.header.room && move.type === ledger.game.standIn?.cancel(ledger.position.state)?.type)
      return CANNOT_CANCEL_IN_ROOM;
    const played = this.clock.standInFor(seat, move) ?? { seat, move };
    const remarks = key === undefined ? {} : { keyed: { seat, key, move } };
    return this.publish(ledger.play(played.seat, played.move, remarks), sender);
  }

  /** Whoever already has the seat gets it again, so a lost answer locks nobody out. */
  sit({ seat, token, player }: Occupant): Outcome<Seated> {
    const { ledger } = this;
    const isNew = ledger.seatOf(token) !== seat;
    const { joined, tied } = this.atomically(() => {
      const joined = isNew ? ledger.sit(seat, token) : ok([]);
      return { joined, tied: joined.ok && player !== undefined && ledger.roster.tie(seat, player) };
    });
    if (!joined.ok) return joined;
    this.noteRequest(seat);
    if (isNew || tied) this.publish(joined);
    if (!isNew) this.alarm.guard(() => this.offer.noteSeen());
    this.catchUp();
    return ok({ ...this.updateAfter(seat), token });
  }

  tie(seat: Seat, player: SeatedPlayer): void {
    if (this.ledger.roster.tie(seat, player)) this.publish(ok([]));
  }

  /** The player who had the seat can only watch from now on. */
  reseat(seat: Seat, player: SeatedPlayer): void {
    const former = this.ledger.roster.players[seat]?.id;
    if (former === undefined || former === player.id) return;
    this.sockets.dismissAll(SEAT_MOVED, ({ playerId }) => playerId === former);
    this.ledger.roster.replace(seat, player);
    this.publish(ok([]));
  }

  takeName({ id, name, erased, withdrawn }: NameChange): void {
    const { ledger } = this;
    const seat = ledger.roster.seatOf(id);
    if (erased) this.sockets.dismissAll(WRONG_TOKEN, ({ playerId }) => playerId === id);
    // Nobody may take up the invite of someone who is gone.
    if (erased && seat !== undefined && ledger.isWaiting()) this.publish(this.offer.withdraw(seat));
    const renamed = (player: SeatedPlayer): SeatedPlayer =>
      player.withdrawn && withdrawn === undefined
        ? player
        : { ...player, name, withdrawn: withdrawn || undefined };
    if (ledger.roster.change(id, (player) => (erased ? null : renamed(player)))) this.publish(ok([]));
  }

  takeToken(id: string, tokenHash: string): void {
    this.sockets.dismissAll(WRONG_TOKEN, ({ playerId }) => playerId === id);
    this.ledger.roster.change(id, (player) => ({ ...player, tokenHash }));
    this.schedule();
  }

  noteRematch(id: string, change: { asksRematch: Seat } | { withdrawsRematch: true }): void {
    const { header, rematch } = this.ledger;
    const repeated = "asksRematch" in change && rematch.asked.includes(change.asksRematch);
    if (repeated || id !== rematchId(header.id, rematch.withdrawn)) return;
    this.ledger.remark(change);
    this.publish(ok([]));
  }

  setPaused(paused: boolean): void {
    if (paused === this.ledger.paused || this.ledger.position.result) return;
    this.ledger.remark({ paused, deadline: null });
    this.publish(ok([]));
  }

  publish(change: Outcome<MatchEvent[]>, sender?: Sender): Outcome<MatchEvent[]> {
    if (!change.ok) return change;
    const { ledger, sockets } = this;
    // The change is stored, so it is told and answered even if nothing more can be.
    if (ledger.deadline === null) this.alarm.guard(() => this.clock.adjust());
    sockets.broadcast((viewer) => makeUpdate(ledger, viewer, change.value), sender);
    this.schedule();
    return change;
  }

  /** Storage can fill between two writes. Then neither stands, and the match must be read from its rows again. */
  private atomically<Value>(change: () => Value): Value {
    try {
      return this.ledger.store.storage.transactionSync(change);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private runClock(): void {
    // A clock that starts again is a change, so no sleep counts twice.
    const hasSlept = this.ledger.lastChangeAt < (findSleep()?.to ?? -Infinity);
    if (this.clock.adjust(this.alarm.missedAt() !== undefined || hasSlept)) this.publish(ok([]));
    const blockedAt = Math.max(this.alarm.stalledAt(), shortageMetAt(), stoodStillUntil());
    if (this.clock.restartAfterShortage(blockedAt, renewedAt(this.env))) this.publish(ok([]));
    // Both seats may have let the time for preparing run out.
    while (Date.now() >= this.clock.expiresAt() && this.publish(this.clock.expire()).ok);
  }

  private noteRequest(seat: Seat): void {
    const { ledger } = this;
    if (ledger.isBetweenPeople() && !ledger.position.result) this.sockets.presence.noteRequest(seat);
  }

  /** Our own clients answer a message of presence with a ping, so a timeout that awaits a sign of life gets one at once. */
  private listen(): void {
    const { ledger, sockets } = this;
    const awaitsSign = this.clock.awaitsSign();
    if (awaitsSign && this.askedAt !== ledger.deadline) {
      this.askedAt = ledger.deadline;
      sockets.announcePresence();
    } else sockets.announceAnyChange();
    sockets.wakeOnPings(awaitsSign || (!ledger.position.result && sockets.mayHearReturn()));
  }

  /** The outbox is never awaited here, not even by the alarm, so a slow recipient holds up no move and no clock. */
  private schedule(): void {
    if (this.closed) return;
    const { clock, offer } = this;
    const looksAt = clock.looksAt(this.sockets.count > 0 || offer.stands());
    const lapsesAt = offer.isUnattended() ? offer.lapsesAt() : Infinity;
    this.dueAt = -Infinity;
    this.alarm.guard(() => {
      this.dueAt = Math.min(clock.expiresAt(), looksAt, lapsesAt, this.outbox.send(), this.erasesAt());
      this.alarm.wakeBy(this.dueAt);
    });
  }
}
