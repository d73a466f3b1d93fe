import type { Outcome } from "../../engine/outcome.ts";
import { isTemporary } from "./objects.ts";
import { findSleep } from "./supervisor.ts";

const WAIT_AFTER_ERROR_MS = 60_000;
/** An alarm that is later than this shows that the server was down, asleep or stalled. */
const OUTAGE_MS = 3000;
/** Cloudflare may ring one this late while it is up. */
const LONGEST_DELAY_MS = 60_000;
/** Stored from an alarm that was late by less than that, until one is on time. */
const RINGS_LATE = "ringsLate";
/** The end of the latest sleep of a local server that the object has been told of. */
const WOKE_AT = "wokeAt";

/** The object's one alarm. It is only a wake-up: what is due is always read from the object's rows. */
export class Alarm {
  private armedFor = Number.POSITIVE_INFINITY;
  /** When the alarm that is ringing was due. */
  private ringingFor = Number.POSITIVE_INFINITY;
  private checkedAt = 0;

  constructor(private readonly state: DurableObjectState) {
    void state.blockConcurrencyWhile(async () => {
      this.armedFor = (await state.storage.getAlarm()) ?? Number.POSITIVE_INFINITY;
    });
  }

  /** The alarm's handler. An object that is gone has no work, and one that cannot be opened yet is woken again. */
  ring<Opened>(
    open: () => Outcome<Opened>,
    work: (opened: Opened) => unknown,
    info?: AlarmInvocationInfo,
  ): Promise<void> {
    this.ringingFor = info?.scheduledTime ?? this.armedFor;
    this.armedFor = Number.POSITIVE_INFINITY;
    return this.wakeOnError(() => {
      const opened = open();
      if (!opened.ok && isTemporary(opened)) throw new Error(opened.refusal.detail.en);
      return opened.ok && work(opened.value);
    });
  }

  /** When the server went down or to sleep, if it has since the object last ran. Says so once. */
  missedAt(keepsTime = true): number | undefined {
    const sleptAt = keepsTime ? this.sleptAt() : undefined;
    const overdueSince = this.overdueSince();
    return sleptAt ?? overdueSince;
  }

  /** A local server knows of a sleep that no alarm fell in. */
  private sleptAt(): number | undefined {
    const sleep = findSleep();
    if (!sleep || sleep.to < this.checkedAt) return undefined;
    const { kv } = this.state.storage;
    if (kv.get(WOKE_AT) === sleep.to) return undefined;
    kv.put(WOKE_AT, sleep.to);
    return sleep.from;
  }

  /** Alarms that keep coming late are no outage, or no clock would ever run out. */
  private overdueSince(): number | undefined {
    const { kv } = this.state.storage;
    const isRinging = Number.isFinite(this.ringingFor);
    const dueAt = Math.max(Math.min(this.armedFor, this.ringingFor), this.checkedAt);
    [this.checkedAt, this.ringingFor] = [Date.now(), Number.POSITIVE_INFINITY];
    const lateMs = this.checkedAt - dueAt;
    if (lateMs <= OUTAGE_MS) {
      if (isRinging && kv.get(RINGS_LATE)) kv.delete(RINGS_LATE);
      return undefined;
    }
    // The alarm that is still to ring is set afresh, or its lateness would count again.
    this.armedFor = Number.POSITIVE_INFINITY;
    if (lateMs > LONGEST_DELAY_MS) return dueAt;
    if (kv.get(RINGS_LATE)) return undefined;
    kv.put(RINGS_LATE, true);
    return dueAt;
  }

  /** Never rejects: the platform gives up on a handler that keeps throwing, and the object would stop for good. */
  async wakeOnError(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      console.error(error);
      this.wakeBy(Date.now() + WAIT_AFTER_ERROR_MS);
    }
  }

  /**
   * Makes sure of a wake-up by `time`, or of none if that is infinite. An earlier alarm is left in
   * place, because moving it on every turn would double the rows written.
   */
  wakeBy(time: number): void {
    const { storage } = this.state;
    if (time < this.armedFor) void storage.setAlarm(time);
    else if (time > this.armedFor && !Number.isFinite(time)) void storage.deleteAlarm();
    else return;
    this.armedFor = time;
  }
}
