import { type Outcome, ok } from "../../engine/outcome.ts";
import { KEY_PREFIX } from "./entry.ts";
import type { RecentMatches } from "./recent.ts";
import { WRONG_CURSOR } from "./refusals.ts";

export const MATCHES_A_PAGE = 20;

/** The most that KV lists at once. The free plan counts lists, however long. */
const KEYS_A_LIST = 1000;
/** A list can come back empty though more follows. Each try spends one of the day's lists. */
const MAX_LISTS_A_PAGE = 3;
/** No longer than KV itself may lag. */
const KEPT_MS = 60_000;
const MAX_KEPT_LISTS = 16;

export interface Keys {
  keys: string[];
  /** Where older keys start. */
  cursor?: string;
}

/** The last key read, and then KV's cursor of the list that it was in, which the first list lacks. */
const CURSOR = new RegExp(`^(${KEY_PREFIX}[^/]*)/(.*)$`);

/** Gives the log's keys a page at a time: the recent matches', among KV's from long lists that it keeps. */
export class KeyPages {
  readonly #kept = new Map<string, Keys & { listedAt: number }>();

  constructor(private readonly kv: KVNamespace) {}

  async read(recent: RecentMatches, cursor?: string): Promise<Outcome<Keys>> {
    const parts = CURSOR.exec(cursor || `${KEY_PREFIX}/`);
    if (!parts) return WRONG_CURSOR;
    let [, last = "", from = ""] = parts;
    for (let tries = 1; ; tries++) {
      // Most readers want only the first page, and want it current.
      const listed = cursor || from ? await this.#longList(from) : await this.#list(MATCHES_A_PAGE);
      // A recent match that is older than all of this list belongs with a later one.
      const isWithin = (key: string): boolean => !listed.cursor || key <= (listed.keys.at(-1) ?? "");
      const known = [...listed.keys, ...recent.keysAfter(last, MATCHES_A_PAGE + 1).filter(isWithin)];
      const unread = [...new Set(known)].filter((key) => key > last).sort();
      const keys = unread.slice(0, MATCHES_A_PAGE);
      const next = unread.length > keys.length ? from : listed.cursor;
      if (next === undefined) return ok({ keys });
      if (keys.length > 0 || tries === MAX_LISTS_A_PAGE)
        return ok({ keys, cursor: `${keys.at(-1) ?? last}/${next}` });
      from = next;
    }
  }

  async #longList(from: string): Promise<Keys> {
    const kept = this.#kept.get(from);
    if (kept && Date.now() - kept.listedAt < KEPT_MS) return kept;
    const listed = await this.#list(KEYS_A_LIST, from);
    this.#kept.delete(from);
    this.#kept.set(from, { ...listed, listedAt: Date.now() });
    const [oldest = ""] = this.#kept.keys();
    if (this.#kept.size > MAX_KEPT_LISTS) this.#kept.delete(oldest);
    return listed;
  }

  async #list(limit: number, cursor?: string): Promise<Keys> {
    const listed = await this.kv.list({ prefix: KEY_PREFIX, limit, cursor: cursor || undefined });
    return {
      keys: listed.keys.map(({ name }) => name),
      cursor: listed.list_complete ? undefined : listed.cursor,
    };
  }
}
