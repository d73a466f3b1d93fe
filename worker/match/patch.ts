// What a brief socket is sent in place of the whole match.
import type { Match, Patch } from "../protocol/match.ts";

/**
 * The replacements that turn one match into the other. There are none to give if a field of the match itself came or
 * went. It is quick because a move leaves most parts of a view the very objects that they were.
 */
export function patchBetween(before: Match, after: Match): Patch | undefined {
  const patch: Patch = [];
  return addChanges(patch, "", before, after) ? patch : undefined;
}

/** Adds nothing, and says so, unless both are lists of one length or objects with the same fields in order. */
function addChanges(patch: Patch, path: string, before: unknown, after: unknown): boolean {
  if (Array.isArray(before) || Array.isArray(after)) {
    if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) return false;
    for (let index = 0; index < after.length; index++)
      if (before[index] !== after[index]) addChange(patch, `${path}/${index}`, before[index], after[index]);
    return true;
  }
  if (!isObject(before) || !isObject(after)) return false;
  const keys = Object.keys(after);
  const [oldKeys, olds, values] = [Object.keys(before), Object.values(before), Object.values(after)];
  if (keys.length !== oldKeys.length) return false;
  for (let at = 0; at < keys.length; at++)
    if (keys[at] !== oldKeys[at] || (olds[at] === undefined) !== (values[at] === undefined)) return false;
  // Fields are named by the schemas, never by a user, so no name needs escaping.
  for (let at = 0; at < keys.length; at++)
    if (olds[at] !== values[at]) addChange(patch, `${path}/${keys[at]}`, olds[at], values[at]);
  return true;
}

function addChange(patch: Patch, path: string, before: unknown, value: unknown): void {
  if (!addChanges(patch, path, before, value)) patch.push({ op: "replace", path, value });
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
