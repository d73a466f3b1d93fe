// What a room does after it could not run: the server was down or asleep, or a shortage let nothing be stored.
import type { Alarm } from "../durable/alarm.ts";
import { askMatch, type PeerEnv } from "../durable/peers.ts";
import { renewedAt, shortageMetAt } from "../durable/shortage.ts";
import { findSleep } from "../durable/supervisor.ts";
import type { RoomStore, StoredMatch } from "./store.ts";
import { inPlay } from "./tournament.ts";

/** While matches go on being refused, they are woken no more often than this. */
const BETWEEN_WAKINGS_MS = 60_000;
/** The end of the latest sleep of a local server that the room has been given back. */
const WOKE_AT = "wokeAt";

export class Recovery {
  /** When the room last moved on, in this stay in memory. */
  private ranAt?: number;
  private recoveredFrom = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly env: PeerEnv,
    private readonly alarm: Alarm,
    private readonly storage: DurableObjectStorage,
  ) {}

  /** Whether the room must move on, though nothing has been asked of it. */
  isDue(store: RoomStore): boolean {
    return this.stoppedAt(store) !== undefined || this.matchesToWake(store).length > 0;
  }

  /** Since when the room could not run, if there was such a time since it last moved on. Says so once. */
  downSince(store: RoomStore): number | undefined {
    const [sleptAt, missedAt] = [this.sleptAt(), this.alarm.missedAt()];
    return this.stoppedAt(store) ?? sleptAt ?? missedAt;
  }

  /** The room has moved on. A match that lost its alarm, and that nobody opens, would hold up its round for good. */
  finish(store: RoomStore): void {
    [this.ranAt, this.recoveredFrom] = [Date.now(), this.alarm.stalledAt()];
    const matches = this.matchesToWake(store);
    if (matches.length > 0) store.update({ changedAt: Date.now() });
    for (const { id } of matches) askMatch(this.env, id, (match) => match.summary(0)).catch(console.error);
  }

  /** Since when a countdown has stood still for a shortage. With its memory lost, the room goes by its last change. */
  private stoppedAt(store: RoomStore): number | undefined {
    const { head, members } = store;
    if (this.alarm.stalledAt() <= this.recoveredFrom || !countsDown(store)) return undefined;
    return this.ranAt ?? Math.max(head.changedAt ?? 0, ...members.all.map(({ freeSince }) => freeSince));
  }

  /** A local server knows of a sleep that no alarm fell in. */
  private sleptAt(): number | undefined {
    const sleep = findSleep();
    if (!sleep || this.storage.kv.get(WOKE_AT) === sleep.to) return undefined;
    this.storage.kv.put(WOKE_AT, sleep.to);
    return sleep.from;
  }

  private matchesToWake(store: RoomStore): StoredMatch[] {
    const { changedAt = 0 } = store.head;
    const blockedAt = Math.max(this.alarm.blockedAt, shortageMetAt(), renewedAt(this.env));
    if (blockedAt <= changedAt || Date.now() < changedAt + BETWEEN_WAKINGS_MS) return [];
    return inPlay(store).filter(({ made }) => made);
  }
}

/** A break that is over stays in the head while the room waits for a second member. */
function countsDown({ head, members }: RoomStore): boolean {
  if (head.status !== "playing" || head.ending || head.heldSince !== undefined) return false;
  const mayPair = members.all.filter(({ status }) => status === "present").length >= 2;
  return (head.endsAt ?? head.stopsAt ?? (mayPair ? head.nextRoundAt : undefined)) !== undefined;
}
