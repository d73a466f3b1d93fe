import type { Outcome } from "../../engine/outcome.ts";
import { isTemporary } from "./objects.ts";

const WAIT_AFTER_ERROR_MS = 60_000;
/** An alarm that is later than this shows that the server was down, asleep or stalled. */
const OUTAGE_MS = 3000;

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

  /** When the object should have been woken, if that is long past and it has not run since. Says so once. */
  missedAt(): number | undefined {
    const dueAt = Math.max(Math.min(this.armedFor, this.ringingFor), this.checkedAt);
    [this.checkedAt, this.ringingFor] = [Date.now(), Number.POSITIVE_INFINITY];
    if (this.checkedAt - dueAt <= OUTAGE_MS) return undefined;
    // The alarm that is still to ring is set afresh, or its lateness would count again.
    this.armedFor = Number.POSITIVE_INFINITY;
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
