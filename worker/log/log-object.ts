import { DurableObject } from "cloudflare:workers";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { Alarm } from "../durable/alarm.ts";
import { BUSY, isTemporary } from "../durable/objects.ts";
import { inSlices } from "../durable/pacing.ts";
import { askMatch, type LogEntry, type LogPeer, type PeerEnv } from "../durable/peers.ts";
import { shortageIn } from "../durable/shortage.ts";
import { erasureTime } from "../durable/storage.ts";
import { endOf, idInKey, makeKey, writeEntry } from "./entry.ts";
import { KeyPages } from "./page.ts";
import { RecentMatches } from "./recent.ts";
import { LOG_UNAVAILABLE, WRONG_CURSOR } from "./refusals.ts";
import { type LogExcerpt, type LogForm, renderLog } from "./render.ts";

/** Readers have a match while it waits for KV, so there is no hurry. This comes to 144 rows a day at most. */
const RETRY_MS = 10 * 60_000;
/** Each wakes a match, and one alarm may make only so many calls. */
const WRITES_AT_ONCE = 100;
const BETWEEN_BATCHES_MS = 5000;

/** The one Durable Object of the log of all matches. It alone writes KV, once a match, and it reads the pages. */
export class LogObject extends DurableObject<PeerEnv> implements LogPeer {
  readonly #alarm = new Alarm(this.ctx, this.env);
  readonly #pages = new KeyPages(this.env.LOG);
  readonly #beingWritten = new Set<string>();

  /** Whatever KV does, the match need not tell it again. One that asks while its write hangs is left to the alarm. */
  async report(entry: LogEntry): Promise<Outcome<null>> {
    const opened = this.#open();
    if (!opened.ok) return opened;
    const recent = opened.value;
    const key = makeKey(entry);
    if (endOf(entry) !== undefined) {
      if (!recent.hasEnded(key) && !this.#beingWritten.has(key)) await this.#write(recent, entry);
      this.#alarm.wakeBy(Date.now() + RETRY_MS);
    }
    recent.note(entry);
    return ok(null);
  }

  /** A page of matches, newest first. */
  async page(form: LogForm, lang: Lang, from?: string): Promise<Outcome<LogExcerpt>> {
    const recent = this.#open();
    if (!recent.ok) return recent;
    try {
      const listed = await this.#pages.read(recent.value, from);
      if (!listed.ok) return listed;
      const { keys, cursor } = listed.value;
      const entries = await this.#entries(recent.value, keys);
      return ok({ body: await inSlices(renderLog(entries, form, lang)), cursor });
    } catch (error) {
      // KV gives its status only in the message.
      if (from && /failed: 400/.test(String(error))) return WRONG_CURSOR;
      console.warn(`The log cannot be read: ${error}`);
      const spent = shortageIn(error, this.env);
      return spent ? { ok: false, refusal: { ...spent.refusal, code: "log_unavailable" } } : LOG_UNAVAILABLE;
    }
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(
      () => this.#open(),
      async (recent) => {
        recent.tidy(erasureTime(this.env, 0));
        const waiting = recent.waiting(WRITES_AT_ONCE);
        const mayHaveMore = (await this.#writeWaiting(recent, waiting)) === WRITES_AT_ONCE;
        if (recent.hasAnyEnded())
          this.#alarm.wakeBy(Date.now() + (mayHaveMore ? BETWEEN_BATCHES_MS : RETRY_MS));
      },
    );
  }

  #open(): Outcome<RecentMatches> {
    return RecentMatches.open(this.ctx.storage);
  }

  /** Stops when KV refuses, so that a retry wakes one match however many wait. Gives how many no longer do. */
  async #writeWaiting(recent: RecentMatches, keys: string[]): Promise<number> {
    let done = 0;
    for (const key of keys) {
      const asked = await this.#askMatch(key);
      if (!asked.ok && isTemporary(asked)) continue;
      if (!asked.ok) recent.forget(key);
      else if (!(await this.#write(recent, asked.value))) break;
      done++;
    }
    return done;
  }

  /** Says whether KV took it. */
  async #write(recent: RecentMatches, entry: LogEntry): Promise<boolean> {
    const key = makeKey(entry);
    this.#beingWritten.add(key);
    try {
      await writeEntry(this.env.LOG, entry, erasureTime(this.env, endOf(entry) as number));
    } catch (error) {
      console.warn(`A match has yet to reach KV: ${error}`);
      return false;
    } finally {
      this.#beingWritten.delete(key);
    }
    recent.note(entry, Date.now());
    return true;
  }

  /** What KV does not have to its end is asked of the match. One that cannot answer is shown as last heard of. */
  async #entries(recent: RecentMatches, keys: string[]): Promise<LogEntry[]> {
    if (keys.length === 0) return [];
    const stored = await this.env.LOG.get<LogEntry>(keys, "json");
    const entries = await Promise.all(
      keys.map(async (key) => {
        const entry = stored.get(key);
        if (entry && endOf(entry) !== undefined) return entry;
        const asked = await this.#askMatch(key);
        if (asked.ok) return asked.value;
        return entry ?? (isTemporary(asked) ? recent.opening(key) : undefined);
      }),
    );
    return entries.filter((entry) => entry !== undefined);
  }

  #askMatch(key: string): Promise<Outcome<LogEntry>> {
    return askMatch(this.env, idInKey(key), (match) => match.logEntry()).catch(() => BUSY);
  }
}
