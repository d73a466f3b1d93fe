import { idInKey, KEY_PREFIX, type LogEntry } from "./entry.ts";

export const MATCHES_A_PAGE = 20;

/** A list can come back empty though more follows. Each try spends one of the day's lists. */
const MAX_LISTS_A_PAGE = 3;

export interface LogPage {
  entries: LogEntry[];
  /** Where the page of older matches starts. */
  cursor?: string;
}

/** Reads a page of all matches, newest first. `askMatch` gives the entry of a match that KV is behind on. */
export async function readPage(
  kv: KVNamespace,
  askMatch: (id: string) => Promise<LogEntry | undefined>,
  from?: string,
): Promise<LogPage> {
  const { keys, cursor } = await listKeys(kv, from, MAX_LISTS_A_PAGE);
  if (keys.length === 0) return { entries: [], cursor };
  const stored = await kv.get<LogEntry>(keys, "json");
  const entries = await Promise.all(
    keys.map(async (key) => {
      const entry = stored.get(key);
      if (entry?.events.at(-1)?.type === "ended") return entry;
      // One object that cannot answer should not take the whole page down.
      return (await askMatch(idInKey(key)).catch(() => undefined)) ?? entry;
    }),
  );
  return { entries: entries.filter((entry) => entry != null), cursor };
}

async function listKeys(
  kv: KVNamespace,
  from: string | undefined,
  tries: number,
): Promise<{ keys: string[]; cursor?: string }> {
  const listed = await kv.list({ prefix: KEY_PREFIX, limit: MATCHES_A_PAGE, cursor: from });
  const cursor = listed.list_complete ? undefined : listed.cursor;
  if (listed.keys.length === 0 && cursor && tries > 1) return listKeys(kv, cursor, tries - 1);
  return { keys: listed.keys.map(({ name }) => name), cursor };
}
