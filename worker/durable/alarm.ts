import type { Outcome, Refused } from "../../engine/outcome.ts";
import { isTemporary } from "./objects.ts";
import { isDiskFull, shortageIn, shortageOf } from "./shortage.ts";
import type { SupervisorEnv } from "./supervisor.ts";

const WAIT_AFTER_ERROR_MS = 60_000;
/** An alarm that is later than this shows that the server was down, asleep or stalled. */
const OUTAGE_MS = 3000;
/** Cloudflare may ring one this late while it is up. */
const LONGEST_DELAY_MS = 60_000;
/** Stored from an alarm that was late by less than that, until one is on time. */
const RINGS_LATE = "ringsLate";

const MINUTE_MS = 60_000;
/** On Cloudflare, where each alarm is billed: for a shortage with no known end, while nobody is connected. */
const UNATTENDED_WAIT_MS = 60 * MINUTE_MS;
/**
 * In a shortage no row can be written, and the alarm's time may be all that can. So an alarm that is set for this
 * point of a minute says that there was one, and no other alarm is.
 */
const SHORTAGE_MARK_MS = 7777;

function isMarked(time: number): boolean {
  return time % MINUTE_MS === SHORTAGE_MARK_MS;
}

/** The object's one alarm. It is only a wake-up: what is due is always read from the object's rows. */
export class Alarm {
  /** When the object last met a shortage, or woke to an alarm that told of one. */
  blockedAt = Number.NEGATIVE_INFINITY;
  /** When it woke to find no alarm. If its rows call for one, none could be set. */
  private foundUnsetAt = Number.NEGATIVE_INFINITY;
  private armedFor = Number.POSITIVE_INFINITY;
  /** When the alarm that is ringing was due. */
  private ringingFor = Number.POSITIVE_INFINITY;
  private checkedAt = 0;

  /** Gives the error, if the latest setting is refused. */
  private setting?: Promise<unknown>;
  private shortage?: Refused;

  /** `tell` hears of a shortage that the alarm met, for which no request is waiting. */
  constructor(
    private readonly state: DurableObjectState,
    private readonly env: SupervisorEnv,
    private readonly tell?: (shortage: Refused) => void,
  ) {
    void state.blockConcurrencyWhile(async () => {
      this.armedFor = (await state.storage.getAlarm()) ?? Number.POSITIVE_INFINITY;
      if (!Number.isFinite(this.armedFor)) this.foundUnsetAt = Date.now();
      if (isMarked(this.armedFor)) this.blockedAt = Date.now();
    });
  }

  /** The alarm's handler. An object that is gone has no work, and one that cannot be opened yet is woken again. */
  async ring<Opened>(
    open: () => Outcome<Opened>,
    work: (opened: Opened) => unknown,
    info?: AlarmInvocationInfo,
  ): Promise<void> {
    this.ringingFor = info?.scheduledTime ?? this.armedFor;
    this.armedFor = Number.POSITIVE_INFINITY;
    [this.foundUnsetAt, this.shortage, this.setting] = [Number.NEGATIVE_INFINITY, undefined, undefined];
    // An object that has stayed in memory knows already, and may have recovered since.
    if (isMarked(this.ringingFor) && !Number.isFinite(this.blockedAt)) this.blockedAt = Date.now();
    await this.wakeOnError(() => {
      const opened = open();
      if (!opened.ok && isTemporary(opened)) throw new Error(opened.refusal.detail.en);
      return opened.ok && work(opened.value);
    });
    if (this.shortage) this.mark(this.shortage);
    const error = await this.setting;
    if (this.shortage) this.tell?.(this.shortage);
    // No other alarm could be set, so this one is left to the platform, which holds it or tries it six times more.
    if (error) throw error;
  }

  /** The last time at which the object can have been unable to store what was due, by its own signs. */
  stalledAt(): number {
    return Math.max(this.blockedAt, this.foundUnsetAt);
  }

  /** Gives what `work` does, or the refusal if it meets a shortage. The alarm then comes to try again. */
  guard<Reply>(work: () => Reply): Reply | Refused {
    const refuse = (error: unknown): Refused => {
      const shortage = this.noteShortage(error);
      if (!shortage) throw error;
      // An object with no alarm may not exist, and is to be left so.
      if (Number.isFinite(this.armedFor)) this.waitOut(shortage);
      return shortage;
    };
    try {
      const reply = work();
      return reply instanceof Promise ? (reply.catch(refuse) as Reply) : reply;
    } catch (error) {
      return refuse(error);
    }
  }

  /**
   * When the alarm was due, if it is so late that the server must have been down. Says so once. Alarms that keep coming
   * late are no outage, or no clock would ever run out.
   */
  missedAt(): number | undefined {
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
      const shortage = this.noteShortage(error);
      if (shortage) return this.waitOut(shortage);
      console.error(error);
      this.wakeBy(Date.now() + WAIT_AFTER_ERROR_MS);
    }
  }

  /**
   * Makes sure of a wake-up by `dueAt`, or of none if that is infinite. An earlier alarm is left in
   * place, because moving it on every turn would double the rows written.
   */
  wakeBy(dueAt: number): void {
    const time = isMarked(dueAt) ? dueAt + 1 : dueAt;
    if (time < this.armedFor) this.set(time);
    else if (time > this.armedFor && !Number.isFinite(time)) this.set(time);
  }

  private noteShortage(error: unknown): Refused | undefined {
    const shortage = shortageIn(error, this.env);
    if (!shortage) return undefined;
    if (!Number.isFinite(this.blockedAt) || Date.now() > this.blockedAt + MINUTE_MS) console.error(error);
    [this.blockedAt, this.shortage] = [Date.now(), shortage];
    return shortage;
  }

  /** On a full disk, setting an alarm would fail the request with it. */
  private waitOut(shortage: Refused): void {
    if (!isDiskFull()) this.mark(shortage);
  }

  /** Whatever is due sooner would only fail, so this takes the place of any other alarm. */
  private mark(shortage: Refused): void {
    if (isMarked(this.armedFor) && this.armedFor > Date.now()) return;
    const until = shortageOf(shortage)?.until;
    const wait =
      this.env.SUPERVISOR || this.state.getWebSockets().length > 0 ? MINUTE_MS : UNATTENDED_WAIT_MS;
    const time = until ? Date.parse(until) : Date.now() + wait;
    this.set(time - (time % MINUTE_MS) + SHORTAGE_MARK_MS);
  }

  private set(time: number): void {
    const { storage } = this.state;
    this.armedFor = time;
    this.setting = (Number.isFinite(time) ? storage.setAlarm(time) : storage.deleteAlarm()).catch((error) => {
      if (this.armedFor === time) this.armedFor = Number.POSITIVE_INFINITY;
      if (!this.noteShortage(error)) console.error(error);
      return error;
    });
  }
}
