import { sha256Hex } from "../chance.ts";
import type { MatchEvent } from "../game.ts";

/** Stands for the first `count` events of a match. Clients store it, so its making never changes. */
export interface Digest {
  count: number;
  hash: string;
}

const OF_NOTHING: Digest = { count: 0, hash: "" };

/**
 * Takes in the events that follow those already in `digest`, up to the first gap. Earlier ones are
 * passed over, so what was seen first stands even if the server later tells it differently.
 */
export function digestEvents(events: MatchEvent[], digest = OF_NOTHING): Digest {
  let { count, hash } = digest;
  for (const event of events) {
    if (event.seq !== count + 1) continue;
    hash = sha256Hex(hash + JSON.stringify(event, withSortedKeys));
    count++;
  }
  return { count, hash };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
