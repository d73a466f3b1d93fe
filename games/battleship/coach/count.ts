import { anyCovers, type Berth, clashesWithAny, covers, spread } from "../inference/berths.ts";
import type { Chart, Squadron } from "../inference/chart.ts";
import { zeros } from "../inference/numbers.ts";

/** Counts the layouts that fit, and those with a ship on each cell, unless that takes too many steps. */
export function countLayouts(chart: Chart, maxSteps: number): { total: number; on: number[] } | undefined {
  const { size, margin, hits } = chart;
  const layoutsOn = zeros(size * size);
  const unplaced = chart.squadrons.map((squadron) => ({ squadron, left: squadron.count })).reverse();
  const placed: Berth[] = [];
  let steps = 0;

  function isFree(berth: Berth): boolean {
    steps += 1 + placed.length;
    return !clashesWithAny(berth, placed, margin);
  }

  function withShip(berth: Berth, ships: { left: number }, countRest: () => number): number {
    placed.push(berth);
    ships.left--;
    const layouts = countRest();
    ships.left++;
    placed.pop();
    spread(berth, layouts, layoutsOn);
    return layouts;
  }

  function coverHits(from: number): number {
    const hit = hits[from];
    if (hit === undefined) return placeHidden(undefined, 0);
    if (anyCovers(placed, hit, size)) return coverHits(from + 1);
    let layouts = 0;
    for (const ships of unplaced) {
      if (ships.left === 0 || steps > maxSteps) continue;
      steps += ships.squadron.wounded.length;
      for (const berth of ships.squadron.wounded) {
        if (covers(berth, hit, size) && isFree(berth))
          layouts += withShip(berth, ships, () => coverHits(from + 1));
      }
    }
    return layouts;
  }

  /** Ships of one length take their berths in order, so that no layout is counted twice. */
  function placeHidden(previous: Squadron | undefined, after: number): number {
    const ships = unplaced.find(({ left }) => left > 0);
    if (!ships) return 1;
    const { squadron } = ships;
    const end = squadron.hidden.length - ships.left;
    let layouts = 0;
    for (let index = squadron === previous ? after : 0; index <= end && steps <= maxSteps; index++) {
      const berth = squadron.hidden[index] as Berth;
      if (isFree(berth)) layouts += withShip(berth, ships, () => placeHidden(squadron, index + 1));
    }
    return layouts;
  }

  const total = coverHits(0);
  return steps <= maxSteps ? { total, on: layoutsOn } : undefined;
}
