// What a brief socket is sent in place of the whole match.
import type { Match, Patch } from "../protocol/match.ts";

type Fields = Record<string, unknown>;

/**
 * The replacements that turn one match into the other. There are none to give if a field of the match itself came or
 * went. It is quick because a move leaves most parts of a view the very objects that they were.
 */
export function patchBetween(before: Match, after: Match): Patch | undefined {
  const patch: Patch = [];
  return addChanges(patch, "", before, after) ? patch : undefined;
}

/** Adds nothing, and says so, unless both are lists of one length or objects with the same fields. */
function addChanges(patch: Patch, path: string, before: unknown, after: unknown): boolean {
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return false;
  const keys = Object.keys(after);
  if (Array.isArray(before) !== Array.isArray(after) || keys.length !== Object.keys(before).length)
    return false;
  const start = patch.length;
  for (const key of keys) {
    const old = (before as Fields)[key];
    const value = (after as Fields)[key];
    if (old === value && (old !== undefined || key in before)) continue;
    if (old === undefined || value === undefined) {
      patch.length = start;
      return false;
    }
    // Fields are named by the schemas, never by a user, so no name needs escaping.
    const place = `${path}/${key}`;
    if (!addChanges(patch, place, old, value)) patch.push({ op: "replace", path: place, value });
  }
  return true;
}
