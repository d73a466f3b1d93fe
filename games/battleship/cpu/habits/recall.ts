import type { BoardRules } from "../../fleet.ts";
import type { PastMatch } from "../../types.ts";
import { strangerPrior } from "../people.ts";
import { type Dossier, learnHabits } from "./learn.ts";

/** Kept under the latest match, and so forgotten with it. */
const learnt = new WeakMap<PastMatch, { past: PastMatch[]; rules: string; habits: Dossier }>();

/**
 * `learnHabits`, but not again for the very same matches, as every move of a match would ask. Learning
 * costs several moves' time. It draws on no chance, so losing what was kept changes no shot.
 */
export function recallHabits(rules: BoardRules, matches: PastMatch[], byHand: boolean): Dossier | undefined {
  const past = matches.filter(({ fleet }) => fleet.length > 0);
  const latest = past.at(-1);
  if (!latest) return undefined;
  const key = `${byHand} ${rules.size}: ${rules.fleet.map(({ count, size }) => `${count} of ${size}`)}`;
  const known = learnt.get(latest);
  const samePast =
    known?.past.length === past.length && known.past.every((match, index) => match === past[index]);
  if (samePast && known.rules === key) return known.habits;
  const habits = learnHabits(rules, past, strangerPrior(rules.size, byHand));
  learnt.set(latest, { past, rules: key, habits });
  return habits;
}
