import type { MatchEvent } from "../../engine/game.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import type { Presence } from "../durable/presence.ts";
import { OFFER_GRACE_MS, PRESENCE_MS } from "../protocol/limits.ts";
import type { Ledger } from "./ledger.ts";

/**
 * A quick match or a rematch that is still waiting. Unlike an invite, it starts the moment that it is
 * taken, so it must not outlive its sender's presence.
 */
export class Offer {
  constructor(
    private readonly ledger: Ledger,
    private readonly presence: Presence<Seat>,
  ) {}

  lapsesAt(): number {
    const sender = this.sender();
    if (sender === undefined) return Number.POSITIVE_INFINITY;
    const seenAt = Math.max(this.ledger.lastChangeAt, this.ledger.store.loadNote("seenAt") ?? 0);
    return Math.max(this.presence.until(sender), seenAt + OFFER_GRACE_MS);
  }

  stands(): boolean {
    return this.sender() !== undefined;
  }

  /** It stands only on the chance that its sender is reloading the page. */
  isUnattended(): boolean {
    const sender = this.sender();
    return sender !== undefined && !this.presence.has(sender);
  }

  /** Stored, so that the offer outlasts the object's memory once its sender has no socket. */
  noteSeen(): void {
    const sender = this.sender();
    if (sender === undefined) return;
    const heardAt = this.presence.heardAt(sender);
    if (Date.now() < heardAt + PRESENCE_MS) this.ledger.store.saveNote("seenAt", Date.now());
  }

  withdraw(sender = this.sender() as Seat): Outcome<MatchEvent[]> {
    const { game, position } = this.ledger;
    return this.ledger.play(sender, game.standIn?.cancel(position.state) ?? { type: "abandon" });
  }

  private sender(): Seat | undefined {
    const { header, game, position } = this.ledger;
    const lapses = header.quick || (header.previous && header.holdWhenAway);
    return lapses && game.standIn && this.ledger.isWaiting()
      ? otherSeat(position.freeSeats[0] as Seat)
      : undefined;
  }
}
