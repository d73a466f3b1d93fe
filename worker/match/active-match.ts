import type { MatchEvent } from "../../engine/game.ts";
import { parseInput } from "../../engine/input.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import type { Alarm } from "./alarm.ts";
import type { Ledger } from "./ledger.ts";
import type { Outbox } from "./outbox.ts";
import { makeUpdate } from "./present.ts";
import type { MoveRequest, Seated, Update } from "./protocol.ts";
import { KEY_REUSED, SEAT_TAKEN, STALE_SEQ } from "./refusals.ts";
import type { Sender, Sockets } from "./sockets.ts";

/** A match in play: each change is stored, then told to the sockets, then scheduled, with no `await` between. */
export class ActiveMatch {
  /** The latest write of the log. It never rejects. */
  logWritten: Promise<void> = Promise.resolve();

  constructor(
    readonly ledger: Ledger,
    private readonly outbox: Outbox,
    private readonly sockets: Sockets,
    private readonly alarm: Alarm,
  ) {}

  /** The stored deadline is the truth and the alarm may be late, so every request starts here. */
  catchUp(): void {
    if (Date.now() < this.ledger.expiresAt()) this.schedule();
    else this.publish(this.ledger.expire());
  }

  updateAfter(viewer: Viewer, after = 0): Update {
    return makeUpdate(this.ledger, viewer, this.ledger.events.slice(after));
  }

  /** Gives the events of the move and the answers to it. A sender on a socket is sent them too. */
  move(seat: Seat, { move: sent, key, seq }: MoveRequest, sender?: Sender): Outcome<MatchEvent[]> {
    const { ledger } = this;
    const parsed = parseInput(ledger.game.schemas.move, sent, "move");
    if (!parsed.ok) return parsed;
    const move = parsed.value;

    const earlier = key === undefined ? undefined : ledger.changeWithKey(seat, key);
    if (earlier) {
      if (JSON.stringify(earlier.keyed?.move) !== JSON.stringify(move)) return KEY_REUSED;
      if (sender) {
        this.sockets.send(sender.socket, {
          type: "update",
          ...makeUpdate(ledger, seat, earlier.events),
          key,
        });
      }
      return ok(earlier.events);
    }
    if (seq !== undefined && seq !== ledger.position.seq) return STALE_SEQ;
    return this.publish(
      ledger.play(seat, move, key === undefined ? {} : { keyed: { seat, key, move } }),
      sender,
    );
  }

  /** Whoever already has the seat gets it again, so a lost answer locks nobody out. */
  sit(seat: Seat, token: string): Outcome<Seated> {
    if (!this.ledger.viewerOf(token).ok) {
      if (!this.ledger.position.freeSeats.includes(seat)) return SEAT_TAKEN;
      const joined = this.publish(this.ledger.join(seat, token));
      if (!joined.ok) return joined;
    }
    return ok({ ...this.updateAfter(seat), token });
  }

  askRematch(seat: Seat): void {
    if (this.ledger.askedRematch.includes(seat)) return;
    this.ledger.askRematch(seat);
    this.publish(ok([]));
  }

  private publish(change: Outcome<MatchEvent[]>, sender?: Sender): Outcome<MatchEvent[]> {
    if (change.ok) {
      this.sockets.broadcast((viewer) => makeUpdate(this.ledger, viewer, change.value), sender);
      this.schedule();
    }
    return change;
  }

  /** KV is never awaited here, not even by the alarm, so a slow write holds up no move and no clock. */
  private schedule(): void {
    if (Date.now() >= this.outbox.dueAt()) {
      this.logWritten = this.outbox
        .deliver()
        .then(() => this.arm())
        .catch(console.error);
    }
    this.arm();
  }

  private arm(): void {
    this.alarm.wakeBy(Math.min(this.ledger.expiresAt(), this.outbox.dueAt()));
  }
}
