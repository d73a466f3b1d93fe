import { type Berth, berthsOf, SIDE } from "../../inference/berths.ts";
import { at } from "../../inference/numbers.ts";
import type { BoardRules } from "../../model/fleet.ts";
import type { HabitKind, NoticedHabit } from "../../model/player-schema.ts";
import type { PastMatch } from "../../model/types.ts";
import { Leaning } from "./history.ts";
import type { LearntHabits } from "./learn.ts";
import { recallHabits } from "./learn.ts";
import { strangerPrior } from "./people.ts";

/** A weaker belief changes the admiral's shots too little to speak of. */
const LEAST_STRENGTH = 0.25;

type Zone = (berth: Berth, far: number) => boolean;

const fromEdge = ({ top, bottom, left, right }: Berth, far: number): number[] => [
  Math.min(top, far - bottom),
  Math.min(left, far - right),
];

const ZONES = {
  edge: (berth, far) => Math.min(...fromEdge(berth, far)) === 0,
  corners: (berth, far) => Math.max(...fromEdge(berth, far)) < far / 8,
  centre: (berth, far) => Math.min(...fromEdge(berth, far)) > 0,
  top: ({ top, bottom }, far) => top + bottom < far,
  bottom: ({ top, bottom }, far) => top + bottom > far,
  left: ({ left, right }, far) => left + right < far,
  right: ({ left, right }, far) => left + right > far,
  across: ({ left, right }) => left < right,
  down: ({ vertical }) => vertical,
} satisfies Partial<Record<HabitKind, Zone>>;

/** What the admiral believes of a player after these matches, strongest first. */
export function noticeHabits(rules: BoardRules, past: PastMatch[]): NoticedHabit[] {
  const habits = recallHabits(rules, past, true);
  // One layout cannot show a habit.
  if (!habits || habits.history.fleets.length < 2) return [];
  const { same, mirrored, kept } = habits.reuse;
  const side = rules.touching ? at(habits.spacing, SIDE) : 1;
  const strengths: Partial<Record<HabitKind, number>> = {
    ...Object.fromEntries(Object.entries(ZONES).map(([kind, zone]) => [kind, likingFor(zone, habits)])),
    apart: 1 - side,
    together: 1 - 1 / side,
    cells: habits.favouriteCells,
    repeats: same * kept,
    mirrors: mirrored * kept,
  };
  return (Object.entries(strengths) as [HabitKind, number][])
    .filter(([, strength]) => strength >= LEAST_STRENGTH)
    .sort(([, a], [, b]) => b - a)
    .map(([kind, strength]) => ({ kind, strength: Number(strength.toFixed(2)) }));
}

/** Of the ships that most people put elsewhere, the share that is expected in this place. */
function likingFor(zone: Zone, { history, leaning }: LearntHabits): number {
  const { size, counts } = history;
  function shipsElsewhere(by: Leaning): number {
    let ships = 0;
    for (const [length, count] of counts) {
      for (const berth of berthsOf(size, length))
        if (!zone(berth, size - 1)) ships += count * by.chanceOf(berth);
    }
    return ships;
  }
  return 1 - shipsElsewhere(leaning) / shipsElsewhere(new Leaning(history, strangerPrior(size, true)));
}
