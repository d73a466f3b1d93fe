// The one way in which an object tells another what must get through in the end.

export type Recipient = "log" | "match" | "player" | "room";

/** It holds all that there is to say, so a repeat doubles nothing. */
export interface Message {
  to: Recipient;
  /** Tells it from others to that kind of recipient. Two that share one are sent in turn. */
  key: string;
  /** Delivers it, and then stores that it is no longer owed. */
  send(): Promise<void>;
}

/** A whole round of the largest room. Each wakes an object, and a local server has room for only so many. */
const MESSAGES_AT_ONCE = 100;
const SHORTEST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 60 * 60 * 1000;

/** The wait grows with how long nothing has got through: slowly where people wait, and fast where nobody does. */
function retryWait(to: Recipient, failingForMs: number): number {
  const share = to === "log" ? 1 : 1 / 4;
  return Math.min(SHORTEST_WAIT_MS + Math.floor(failingForMs * share), LONGEST_WAIT_MS);
}

/** A message that is under way, has failed, or did not fit among those sent at once. */
interface Wait {
  until: number;
  triedAt?: number;
  failed?: boolean;
}

type FailingSince = Partial<Record<Recipient, number>>;
const FAILING_SINCE = "failingSince";
const NONE_FAILING = "{}";

/**
 * Sends each message at least once, and apart, so that a recipient that is down holds up no other. What is owed
 * follows from the object's own rows, so it is stored with the change that caused it. The outbox adds one row, written
 * when a kind of recipient starts or stops failing, and none for a retry.
 */
export class Outbox {
  private readonly waits = new Map<string, Wait>();
  private readonly underWay = new Set<Promise<void>>();
  private failingSince: FailingSince = {};
  private saved?: string;

  /** `afterAnswers` must call `send` again, since more may be owed by then. */
  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly owed: () => Message[],
    private readonly afterAnswers: () => unknown,
  ) {}

  /** Starts what is due. Gives the time by which the alarm must call this again, infinite if nothing is owed. */
  send(): number {
    this.syncFailingSince();
    const messages = this.owed();
    // As after nearly every move.
    if (messages.length === 0 && this.waits.size === 0) return Infinity;
    const now = Date.now();
    const owed = new Map(messages.map((message) => [idOf(message), message]));
    for (const id of this.waits.keys()) if (!owed.has(id)) this.waits.delete(id);

    const due = [...owed.values()].filter((message) => this.dueAt(message) <= now);
    for (const id of due.splice(MESSAGES_AT_ONCE).map(idOf))
      this.waits.set(id, { ...this.waits.get(id), until: now + SHORTEST_WAIT_MS });
    for (const to of new Set(due.map((message) => message.to)))
      this.start(
        to,
        due.filter((message) => message.to === to),
      );
    return [...owed.values()].reduce((soonest, message) => Math.min(soonest, this.dueAt(message)), Infinity);
  }

  /** Has the next `send` try what failed, because someone is asking now. */
  hurry(): void {
    for (const wait of this.waits.values()) if (wait.failed) wait.until = 0;
  }

  hasFailures(): boolean {
    return [...this.waits.values()].some(({ failed }) => failed);
  }

  /** Whether `answered` has anything to wait for. */
  isSending(): boolean {
    return this.underWay.size > 0;
  }

  /** Settles when every message that was sent, except to the log, has got through or failed. It never rejects. */
  async answered(): Promise<void> {
    while (this.isSending()) await Promise.all(this.underWay);
  }

  private dueAt(message: Message): number {
    return this.waits.get(idOf(message))?.until ?? 0;
  }

  private start(to: Recipient, batch: Message[]): void {
    const sending: Promise<void> = Promise.all(batch.map((message) => this.deliver(message)))
      .then(this.afterAnswers)
      .catch(console.error)
      .then(() => void this.underWay.delete(sending));
    // Every match shares the one log, so none may wait for it.
    if (to !== "log") this.underWay.add(sending);
  }

  /** The retry is planned first, so that a message that is never answered is sent again too. */
  private async deliver(message: Message): Promise<void> {
    const { to } = message;
    const [id, now] = [idOf(message), Date.now()];
    const before = this.waits.get(id);
    this.failingSince[to] ??= before?.triedAt;
    const until = now + retryWait(to, now - (this.failingSince[to] ?? now));
    const wait: Wait = { until, triedAt: now };
    this.waits.set(id, wait);
    try {
      await message.send();
      this.waits.delete(id);
      this.failingSince[to] = undefined;
    } catch (error) {
      console.warn(`A message has yet to reach its ${to}: ${error}`);
      wait.failed = true;
      this.failingSince[to] ??= now;
    }
  }

  /** Reads it the first time, and afterwards writes it if it has changed. */
  private syncFailingSince(): void {
    const { kv } = this.storage;
    if (this.saved === undefined) {
      this.saved = kv.get<string>(FAILING_SINCE) ?? NONE_FAILING;
      this.failingSince = JSON.parse(this.saved);
    }
    const text = JSON.stringify(this.failingSince);
    if (text === this.saved) return;
    if (text === NONE_FAILING) kv.delete(FAILING_SINCE);
    else kv.put(FAILING_SINCE, text);
    this.saved = text;
  }
}

function idOf({ to, key }: Message): string {
  return `${to} ${key}`;
}
