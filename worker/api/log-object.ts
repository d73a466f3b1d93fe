import { DurableObject } from "cloudflare:workers";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { inSlices } from "../durable/pacing.ts";
import { askMatch, type PeerEnv } from "../durable/peers.ts";
import { idInKey, type LogEntry } from "../log/entry.ts";
import { KeyPages } from "../log/page.ts";
import { LOG_UNAVAILABLE, WRONG_CURSOR } from "../log/refusals.ts";
import { type LogExcerpt, type LogForm, renderLog } from "../log/render.ts";

/** Reads the log of all matches. It stores nothing: it is an object because a Worker has only 10 ms of CPU. */
export class LogObject extends DurableObject<PeerEnv> {
  readonly #keys = new KeyPages(this.env.LOG);

  /** A page of matches, newest first. */
  async page(form: LogForm, lang: Lang, from?: string): Promise<Outcome<LogExcerpt>> {
    try {
      const listed = await this.#keys.read(from);
      if (!listed.ok) return listed;
      const { keys, cursor } = listed.value;
      return ok({ body: await inSlices(renderLog(await this.#entries(keys), form, lang)), cursor });
    } catch (error) {
      // KV gives its status only in the message.
      if (from && /failed: 400/.test(String(error))) return WRONG_CURSOR;
      console.warn(`The log cannot be read: ${error}`);
      return LOG_UNAVAILABLE;
    }
  }

  async #entries(keys: string[]): Promise<LogEntry[]> {
    if (keys.length === 0) return [];
    const stored = await this.env.LOG.get<LogEntry>(keys, "json");
    const entries = await Promise.all(
      keys.map(async (key) => {
        const entry = stored.get(key);
        return entry?.events.at(-1)?.type === "ended"
          ? entry
          : ((await this.#askMatch(idInKey(key))) ?? entry);
      }),
    );
    return entries.filter((entry) => entry != null);
  }

  /** KV is behind on an open match. One that cannot answer should not take the whole page down. */
  async #askMatch(id: string): Promise<LogEntry | undefined> {
    const asked = await askMatch(this.env, id, (match) => match.logEntry()).catch(() => undefined);
    return asked?.ok ? asked.value : undefined;
  }
}
