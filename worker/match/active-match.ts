import * as z from "zod";
import type { Game, MatchEvent } from "../../engine/game.ts";
import { parseInput } from "../../engine/input.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { GAME_NAMES, gameNamed } from "../../games/registry.ts";
import type { Alarm } from "../durable/alarm.ts";
import { rematchId } from "../durable/credentials.ts";
import { Outbox } from "../durable/outbox.ts";
import type { NameChange, Occupant, PeerEnv, SeatedPlayer } from "../durable/peers.ts";
import { erasureTime } from "../durable/storage.ts";
import type { MoveRequest, Seated, Update } from "../protocol/match.ts";
import {
  CANNOT_CANCEL_IN_ROOM,
  KEY_REUSED,
  SEAT_MOVED,
  STALE_SEQ,
  WRONG_TOKEN,
} from "../protocol/match-refusals.ts";
import type { Ledger } from "./ledger.ts";
import { Offer } from "./offer.ts";
import { messagesOwed } from "./outgoing.ts";
import { makeUpdate } from "./present.ts";
import type { MatchSockets, Sender } from "./sockets.ts";

/** Long enough that a match is usually in the log and in its player's list by the time it is answered. */
const DELIVERY_WAIT_MS = 150;

// Every move passes through these, so they are compiled, which a Worker may do only as it starts.
const moveSchemas = new Map(GAME_NAMES.map((name) => [name, z.compile(gameNamed(name).schemas.move)]));

/** A match in play: each change is stored, then told to the sockets, then scheduled, with no `await` between. */
export class ActiveMatch {
  private readonly outbox: Outbox;
  private readonly offer: Offer;
  private closed = false;

  constructor(
    readonly ledger: Ledger,
    private readonly env: PeerEnv,
    private readonly sockets: MatchSockets,
    private readonly alarm: Alarm,
  ) {
    this.offer = new Offer(ledger, sockets);
    const owed = messagesOwed(env, ledger, (change) => this.takeName(change));
    this.outbox = new Outbox(ledger.store.storage, owed, () => this.schedule());
  }

  /** The stored deadline is the truth and the alarm may be late, so every request starts here. */
  catchUp(): void {
    if (Date.now() >= this.offer.lapsesAt()) this.publish(this.offer.withdraw());
    // Both seats may have let the time for preparing run out.
    while (Date.now() >= this.ledger.expiresAt() && this.publish(this.ledger.expire()).ok);
    this.schedule();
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

  /** A seat has shown that it is there. */
  markPresent(seat: Seat): void {
    this.noteSeen();
    if (this.ledger.release(seat)) this.publish(ok([]));
  }

  noteSeen(): void {
    if (this.offer.noteSeen()) this.schedule();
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
    return this.publish(
      ledger.play(seat, move, key === undefined ? {} : { keyed: { seat, key, move } }),
      seat,
      sender,
    );
  }

  /** Whoever already has the seat gets it again, so a lost answer locks nobody out. */
  sit({ seat, token, player }: Occupant): Outcome<Seated> {
    const { ledger } = this;
    const isNew = ledger.seatOf(token) !== seat;
    const joined = isNew ? ledger.sit(seat, token) : ok([]);
    if (!joined.ok) return joined;
    const tied = player !== undefined && ledger.roster.tie(seat, player);
    if (isNew || tied) this.publish(joined, seat);
    else this.markPresent(seat);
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
    this.ledger.roster.change(former, () => player);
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

  noteRematch(id: string, change: { asksRematch: Seat } | { withdrawsRematch: true }): void {
    const { header, rematch } = this.ledger;
    const repeated = "asksRematch" in change && rematch.asked.includes(change.asksRematch);
    if (repeated || id !== rematchId(header.id, rematch.withdrawn)) return;
    this.ledger.remark(change);
    this.publish(ok([]));
  }

  /** `actor` is the seat whose request made the change. */
  publish(change: Outcome<MatchEvent[]>, actor?: Seat, sender?: Sender): Outcome<MatchEvent[]> {
    if (!change.ok) return change;
    const { ledger, sockets } = this;
    const turn = ledger.deadline === null ? ledger.referee.turn(ledger.position) : null;
    if (turn !== null && (turn === actor || sockets.isPresent(turn))) ledger.release(turn);
    sockets.broadcast((viewer) => makeUpdate(ledger, viewer, change.value), sender);
    this.schedule();
    return change;
  }

  /** The outbox is never awaited here, not even by the alarm, so a slow recipient holds up no move and no clock. */
  private schedule(): void {
    if (this.closed) return;
    this.alarm.wakeBy(
      Math.min(this.ledger.expiresAt(), this.offer.lapsesAt(), this.outbox.send(), this.erasesAt()),
    );
  }
}
