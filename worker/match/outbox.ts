import { backoff } from "../durable/backoff.ts";
import type { Delivery, Store } from "./store.ts";

export type RecipientName = "log" | "player0" | "player1" | "room" | "previous";

/** Someone whom a match must tell. Each message holds all that there is to say, so a repeat doubles nothing. */
export interface Recipient {
  name: RecipientName;
  /** Goes up whenever there is something new to say. 0 while there is nothing. */
  version(): number;
  /** The least time between two messages. */
  gapMs?(): number;
  send(): Promise<void>;
}

const NOTHING_YET: Delivery = { seq: 0, writtenAt: 0, failures: 0, retryAt: 0 };

/** Tells each recipient at least once. They are tried apart, so one that is down holds up no other. */
export class Outbox {
  private readonly deliveries = new Map<RecipientName, Delivery>();

  constructor(
    private readonly store: Store,
    private readonly recipients: Recipient[],
  ) {}

  dueAt(): number {
    let soonest = Number.POSITIVE_INFINITY;
    for (const recipient of this.recipients) soonest = Math.min(soonest, this.dueFor(recipient));
    return soonest;
  }

  /** Starts every delivery that is due. */
  deliverDue(): Promise<void>[] {
    const now = Date.now();
    return this.recipients.filter((one) => this.dueFor(one) <= now).map((one) => this.deliver(one));
  }

  private dueFor(recipient: Recipient): number {
    const version = recipient.version();
    if (version === 0) return Number.POSITIVE_INFINITY;
    const { seq, writtenAt, retryAt } = this.deliveryTo(recipient.name);
    return seq === version
      ? Number.POSITIVE_INFINITY
      : Math.max(retryAt, writtenAt + (recipient.gapMs?.() ?? 0));
  }

  /** A message counts as failed until it is answered, so one that hangs is retried too. */
  private async deliver({ name, version, send }: Recipient): Promise<void> {
    const seq = version();
    const before = this.deliveryTo(name);
    const { failures } = before;
    this.deliveries.set(name, { ...before, failures: failures + 1, retryAt: Date.now() + backoff(failures) });
    try {
      await send();
      this.deliveries.set(name, { seq, writtenAt: Date.now(), failures: 0, retryAt: 0 });
    } catch (error) {
      console.warn(`A match has yet to reach its ${name}: ${error}`);
    }
    this.store.saveNote(name, this.deliveryTo(name));
  }

  private deliveryTo(name: RecipientName): Delivery {
    const delivery = this.deliveries.get(name) ?? this.store.loadNote(name) ?? NOTHING_YET;
    this.deliveries.set(name, delivery);
    return delivery;
  }
}
