import { ASSETS } from "./files.ts";

/** Cloudflare reads at most 100 rules from `_headers`, and web/_headers has the first two. */
const MAX_RULES = 98;
const LOADED_ON_DEMAND = /^(?!(boot|main|first)-).*\.js$/;

/**
 * The rules that let browsers keep assets for good. Each names one file, because a pattern would
 * also cover the 404 of a missing one. What a page needs at first gets them; any asset left
 * over is revalidated by its ETag.
 */
export function cachingRules(names: string[]): string {
  const rank = (name: string): number => Number(LOADED_ON_DEMAND.test(name));
  return names
    .toSorted()
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_RULES)
    .map((name) => `\n${ASSETS}/${name}\n  Cache-Control: public, max-age=31536000, immutable\n`)
    .join("");
}
