import type { Berth } from "../../inference/berths.ts";
import { sum } from "../../inference/numbers.ts";
import { credence } from "./evidence.ts";
import type { History, Leaning } from "./history.ts";

/** The chance of a repeat after one match, when there is no evidence either way. */
const REPEATS_ASSUMED = 0.15;
/** The share of ships that are thought to stay put in a repeat, until one is seen. */
const KEPT_ASSUMED = 0.7;
const BURDEN = 3;

/** What one layout has in common with an earlier one. */
interface Likeness {
  shared: number;
  evidence: number;
}

export interface Repeats {
  /** The chance that this match's layout is an earlier one again. */
  chance: number;
  /** The share of its ships that would not have moved. */
  kept: number;
}

/** Finds how often a layout was an earlier one, whole or with some ships moved. */
export function learnRepeats({ counts, fleets }: History, leaning: Leaning): Repeats {
  const usedIn = new Map<Berth, number[]>();
  let repeats = 0;
  let kept = 0;
  fleets.forEach(({ berths, weight }, match) => {
    const against = Math.log(1 - KEPT_ASSUMED);
    const likeness = fleets
      .slice(0, match)
      .map((): Likeness => ({ shared: 0, evidence: berths.length * against }));
    for (const berth of berths) {
      const earlier = usedIn.get(berth) ?? [];
      for (const other of earlier) {
        const alike = likeness[other] as Likeness;
        const byChance = (counts.get(berth.length) as number) * leaning.chanceOf(berth);
        alike.shared++;
        alike.evidence += Math.log(KEPT_ASSUMED / byChance + 1 - KEPT_ASSUMED) - against;
      }
      earlier.push(match);
      usedIn.set(berth, earlier);
    }
    if (match === 0) return;
    const closest = likeness.reduce((a, b) => (b.evidence > a.evidence ? b : a));
    const repeated = weight * credence(closest.evidence, BURDEN);
    repeats += repeated;
    kept += (repeated * closest.shared) / berths.length;
  });
  const matches = sum(fleets.map(({ weight }) => weight));
  return {
    chance: Math.min((repeats + REPEATS_ASSUMED) / matches, 1),
    kept: (kept + KEPT_ASSUMED) / (repeats + 1),
  };
}
