import type { Patch } from "../worker/api/contract.ts";

type Fields = Record<string, unknown>;

/** Changes the match in place, and gives it. A path leads only through its own fields, never to a prototype. */
export function applyPatch<Match>(match: Match, patch: Patch): Match {
  for (const { path, value } of patch) {
    const keys = path.split("/").slice(1);
    const last = keys.pop() as string;
    let part = match as Fields;
    for (const key of keys) part = Object.hasOwn(part, key) ? (part[key] as Fields) : {};
    part[last] = value;
  }
  return match;
}
