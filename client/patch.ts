import type { Patch } from "../worker/api/contract.ts";

/** Gives the patched match, and leaves the one given as it was. */
export function applyPatch<Match>(match: Match, patch: Patch): Match {
  return patch.reduce((whole, { path, value }) => replace(whole, path.split("/").slice(1), value), match);
}

function replace<Whole>(whole: Whole, [key, ...rest]: string[], value: unknown): Whole {
  if (!key) return value as Whole;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  return Object.assign(copy as Whole & object, { [key]: replace(whole[key as keyof Whole], rest, value) });
}
