import type { MatchEvent } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import type { Alarm } from "../durable/alarm.ts";
import { rematchId } from "../durable/credentials.ts";
import type { Occupant, PeerEnv, SeatedPlayer } from "../durable/peers.ts";
import { erasureTime } from "../durable/storage.ts";
import type { MoveRequest, Seated, Update } from "../protocol/match.ts";
import { CANNOT_CANCEL_IN_ROOM, KEY_REUSED, STALE_SEQ, WRONG_TOKEN } from "../protocol/match-refusals.ts";
import type { Ledger } from "./ledger.ts";
import { readMove } from "./messages.ts";
import { Offer } from "./offer.ts";
import { Outbox } from "./outbox.ts";
import { recipientsOf } from "./outgoing.ts";
import { makeUpdate } from "./present.ts";
import type { Sender, Sockets } from "./sockets.ts";

/** Long enough that a match is usually in the log and in its player's list by the time it is answered. */
const DELIVERY_WAIT_MS = 150;

/** A match in play: each change is stored, then told to the sockets, then scheduled, with no `await` between. */
export class ActiveMatch {
  private readonly outbox: Outbox;
  private readonly offer: Offer;
  private readonly deliveries = new Set<Promise<void>>();
  private closed = false;

  constructor(
    readonly ledger: Ledger,
    private readonly env: PeerEnv,
    private readonly sockets: Sockets,
    private readonly alarm: Alarm,
  ) {
    this.offer = new Offer(ledger, sockets);
    this.outbox = new Outbox(
      ledger.store,
      recipientsOf(env, ledger, (id) => this.forgetPlayer(id)),
    );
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
    if (this.deliveries.size > 0)
      await Promise.race([Promise.all(this.deliveries), scheduler.wait(DELIVERY_WAIT_MS)]);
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
    const parsed = readMove(ledger.header.terms.game, sent);
    if (!parsed.ok) return parsed;
    const move = parsed.value;

    const earlier = key === undefined ? undefined : ledger.changeWithKey(seat, key);
    if (earlier) {
      if (JSON.stringify(earlier.keyed?.move) !== JSON.stringify(move)) return KEY_REUSED;
      if (sender)
        this.sockets.send(sender.socket, {
          type: "update",
          ...makeUpdate(ledger, seat, earlier.events),
          key,
        });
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

  rename(playerId: string, name: string | null): void {
    if (this.ledger.roster.change(playerId, (player) => ({ ...player, name }))) this.publish(ok([]));
  }

  forgetPlayer(playerId: string): void {
    this.sockets.dismissPlayer(playerId, WRONG_TOKEN);
    if (this.ledger.roster.change(playerId, () => null)) this.publish(ok([]));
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
    if (turn !== null && (turn === actor || sockets.holds(turn))) ledger.release(turn);
    sockets.broadcast((viewer) => makeUpdate(ledger, viewer, change.value), sender);
    this.schedule();
    return change;
  }

  /** The outbox is never awaited here, not even by the alarm, so a slow recipient holds up no move and no clock. */
  private schedule(): void {
    if (this.closed) return;
    for (const started of this.outbox.deliverDue()) {
      const delivery = started
        .then(() => this.schedule())
        .catch(console.error)
        .finally(() => this.deliveries.delete(delivery));
      this.deliveries.add(delivery);
    }
    this.alarm.wakeBy(
      Math.min(this.ledger.expiresAt(), this.offer.lapsesAt(), this.outbox.dueAt(), this.erasesAt()),
    );
  }
}
