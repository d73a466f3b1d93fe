import { type Berth, berthsOf } from "../../inference/berths.ts";
import { sum } from "../../inference/numbers.ts";
import { credence } from "./evidence.ts";
import type { Leaning, PastFleets } from "./history.ts";

/** The chance of each after one match, when there is no evidence either way. */
const SAME_ASSUMED = 0.15;
const MIRRORS_ASSUMED = 0.03;
/** The share of ships that are thought to stay put in a repeat, until one is seen. */
const KEPT_ASSUMED = 0.7;
const BURDEN = 3;
/** There are seven ways to mirror or turn a board, and so seven more chances of a coincidence. */
const MIRROR_BURDEN = BURDEN + Math.log(7);

/** What one layout has in common with an earlier one. */
interface Likeness {
  shared: number;
  evidence: number;
}

export interface Reuse {
  /** The chance that this match's layout is an earlier one again. */
  same: number;
  /** The chance that it is an earlier one mirrored or turned. */
  mirrored: number;
  /** The share of its ships that would not have moved besides. */
  kept: number;
}

/** Finds how often a layout was an earlier one: whole or with some ships moved, as it was or mirrored. */
export function learnReuse(history: PastFleets, leaning: Leaning): Reuse {
  const { size, fleets } = history;
  const usedIn = new Map<Berth, number[]>();
  let same = 0;
  let mirrored = 0;
  let kept = 0;
  fleets.forEach(({ berths, weight }, match) => {
    const compare = (image: Berth[]): Likeness[] => likenesses(berths, image, usedIn, history, leaning);
    const asItWas = closest(compare(berths));
    const inAMirror = closest(mirrorImages(berths, size).flatMap(compare));
    const repeat = credence(asItWas.evidence, BURDEN);
    const mirror = (1 - repeat) * credence(inAMirror.evidence, MIRROR_BURDEN);
    same += weight * repeat;
    mirrored += weight * mirror;
    kept += (weight * (repeat * asItWas.shared + mirror * inAMirror.shared)) / berths.length;
    for (const berth of berths) usedIn.set(berth, [...(usedIn.get(berth) ?? []), match]);
  });
  const either = same + SAME_ASSUMED + mirrored + MIRRORS_ASSUMED;
  const matches = Math.max(sum(fleets.map(({ weight }) => weight)), either);
  return {
    same: (same + SAME_ASSUMED) / matches,
    mirrored: (mirrored + MIRRORS_ASSUMED) / matches,
    kept: (kept + KEPT_ASSUMED) / (same + mirrored + 1),
  };
}

/** How like an image of the layout each earlier one is, of those that share a ship with it. */
function likenesses(
  layout: Berth[],
  image: Berth[],
  usedIn: Map<Berth, number[]>,
  { counts }: PastFleets,
  leaning: Leaning,
): Likeness[] {
  const against = Math.log(1 - KEPT_ASSUMED);
  const byMatch = new Map<number, Likeness>();
  layout.forEach((berth, ship) => {
    const byChance = (counts.get(berth.length) as number) * leaning.chanceOf(berth);
    for (const match of usedIn.get(image[ship] as Berth) ?? []) {
      const alike = byMatch.get(match) ?? { shared: 0, evidence: layout.length * against };
      alike.shared++;
      alike.evidence += Math.log(KEPT_ASSUMED / byChance + 1 - KEPT_ASSUMED) - against;
      byMatch.set(match, alike);
    }
  });
  return [...byMatch.values()];
}

function closest(likenesses: Likeness[]): Likeness {
  return likenesses.reduce((a, b) => (b.evidence > a.evidence ? b : a), { shared: 0, evidence: -Infinity });
}

/** The seven other ways that a layout can be seen, each with its ships in the same order. */
export function mirrorImages(layout: Berth[], size: number): Berth[][] {
  const far = size - 1;
  function berthAt(length: number, vertical: boolean, top: number, left: number): Berth {
    const starts = size - length + 1;
    const id = vertical && length > 1 ? size * starts + top * size + left : top * starts + left;
    return berthsOf(size, length)[id] as Berth;
  }
  const mirrors: ((berth: Berth) => Berth)[] = [
    ({ length, vertical, top, right }) => berthAt(length, vertical, top, far - right),
    ({ length, vertical, bottom, left }) => berthAt(length, vertical, far - bottom, left),
    ({ length, vertical, top, left }) => berthAt(length, !vertical, left, top),
  ];
  const images = [layout];
  for (const mirror of mirrors) images.push(...images.map((image) => image.map(mirror)));
  return images.slice(1);
}
