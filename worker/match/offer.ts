import type { MatchEvent } from "../../engine/game.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import { OFFER_GRACE_MS } from "../protocol/limits.ts";
import type { Ledger } from "./ledger.ts";
import type { MatchSockets } from "./sockets.ts";

/**
 * A quick match or a rematch that is still waiting. Unlike an invite, it starts the moment that it is
 * taken, so it must not outlive its sender's presence.
 */
export class Offer {
  constructor(
    private readonly ledger: Ledger,
    private readonly sockets: MatchSockets,
  ) {}

  lapsesAt(): number {
    const sender = this.sender();
    if (sender === undefined || this.sockets.isPresent(sender)) return Number.POSITIVE_INFINITY;
    return Math.max(this.ledger.lastChangeAt, this.ledger.store.loadNote("seenAt") ?? 0) + OFFER_GRACE_MS;
  }

  /** Says whether there is an offer for it to matter to. */
  noteSeen(): boolean {
    const stands = this.sender() !== undefined;
    if (stands) this.ledger.store.saveNote("seenAt", Date.now());
    return stands;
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
