// A match's entry in KV.
import type { LogEntry } from "../durable/peers.ts";

export const KEY_PREFIX = "match:";
const END_OF_TIME = 9_999_999_999_999;

/** KV lists keys in ascending order only, so the time counts down to put the newest first. */
export function makeKey({ id, startedAt }: LogEntry): string {
  const countdown = String(END_OF_TIME - Date.parse(startedAt)).padStart(String(END_OF_TIME).length, "0");
  return `${KEY_PREFIX}${countdown}:${id}`;
}

export function idInKey(key: string): string {
  return key.slice(key.lastIndexOf(":") + 1);
}

export function endOf({ events }: LogEntry): number | undefined {
  const last = events.at(-1);
  return last?.type === "ended" ? Date.parse(last.at) : undefined;
}

/** KV refuses an expiry outside these. */
const SHORTEST_LIFE_SECONDS = 60;
const LONGEST_LIFE_SECONDS = 2 ** 31 - 1;

/** With `expiresAt`, in milliseconds since the epoch, KV drops the entry then. */
export function writeEntry(
  kv: KVNamespace,
  entry: LogEntry,
  expiresAt = Number.POSITIVE_INFINITY,
): Promise<void> {
  const life = Math.max(Math.ceil((expiresAt - Date.now()) / 1000), SHORTEST_LIFE_SECONDS);
  const expirationTtl = life <= LONGEST_LIFE_SECONDS ? life : undefined;
  return kv.put(makeKey(entry), JSON.stringify(entry), { expirationTtl });
}
