import { writeEntry } from "../log/entry.ts";
import type { Ledger } from "./ledger.ts";
import { makeLogEntry } from "./present.ts";
import type { Delivery, Store } from "./store.ts";

/** KV takes one write a second to a key. */
const MIN_GAP_MS = 1100;
/** Readers ask an open match itself, so a write in mid-match is only a backup, and the quota is scarce. */
const MID_MATCH_GAP_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60 * 60 * 1000;

/** Gets a match's log into KV. Each write holds the whole log, so a repeat can never double a line. */
export class Outbox {
  private delivery: Delivery;

  constructor(
    private readonly kv: KVNamespace,
    private readonly store: Store,
    private readonly ledger: Ledger,
  ) {
    this.delivery = store.loadDelivery() ?? { seq: 0, writtenAt: 0, failures: 0, retryAt: 0 };
  }

  dueAt(): number {
    const { seq, result } = this.ledger.position;
    const { writtenAt, retryAt } = this.delivery;
    if (this.delivery.seq === seq) return Number.POSITIVE_INFINITY;
    return Math.max(retryAt, writtenAt + (result ? MIN_GAP_MS : MID_MATCH_GAP_MS));
  }

  /** A write counts as failed until KV answers, so one that hangs is retried too. */
  async deliver(): Promise<void> {
    const { seq } = this.ledger.position;
    const { failures } = this.delivery;
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
    this.delivery = { ...this.delivery, failures: failures + 1, retryAt: Date.now() + backoff };
    try {
      await writeEntry(this.kv, makeLogEntry(this.ledger));
      this.delivery = { seq, writtenAt: Date.now(), failures: 0, retryAt: 0 };
    } catch (error) {
      console.warn(`The log of match ${this.ledger.header.id} is not in KV yet: ${error}`);
    }
    this.store.saveDelivery(this.delivery);
  }
}
