import { cellsIn, cellsOf, clashesWithAny, covers, fills } from "../inference/berths.ts";
import { type Chart, countBerths } from "../inference/chart.ts";
import { at, sum } from "../inference/numbers.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";

/** How near to 0 or 1 a chance may come without a proof. */
const LEAST_DOUBT = 0.0005;

export function cellsToHit({ squadrons, hits }: Chart): number {
  return sum(squadrons.map(({ length, count }) => length * count)) - hits.length;
}

/** Whether more ships of some length have sunk than the fleet had. */
export function sankTooMany({ fleet }: BoardRules, shots: Shot[]): boolean {
  const afloat = new Map<number, number>();
  const count = (length: number, ships: number) => afloat.set(length, (afloat.get(length) ?? 0) + ships);
  for (const kind of fleet) count(kind.size, kind.count);
  for (const { ship } of shots) if (ship) count(ship.cells.length, -1);
  return [...afloat.values()].some((ships) => ships < 0);
}

/** Whether it is plain, with no search, that no layout fits. */
export function plainlyImpossible(chart: Chart): boolean {
  const { squadrons, hits, unfired, sunk, margin } = chart;
  const berthsOn = countBerths(chart, ({ wounded }) => wounded);
  return (
    cellsToHit(chart) > unfired.length ||
    cellsToHit(chart) < shipsSurelyAfloat(chart) ||
    hits.some((hit) => at(berthsOn, hit) === 0) ||
    squadrons.some(({ count, hidden, wounded }) => hidden.length + wounded.length < count) ||
    sunk.some((wreck, index) => clashesWithAny(wreck, sunk.slice(0, index), margin))
  );
}

function shipsSurelyAfloat({ squadrons, hitLayer }: Chart): number {
  const afloat = squadrons.filter(({ wounded }) => !wounded.some((berth) => fills(hitLayer, berth)));
  return sum(afloat.map(({ count }) => count));
}

/** Makes estimated chances 0 or 1 where that is proved, and keeps the others short of both. */
export function withProofs(byCell: number[], chart: Chart): number[] {
  const berthsOn = countBerths(chart, ({ hidden, wounded }) => hidden.concat(wounded));
  const certain = certainCells(chart);
  return byCell.map((chance, cell) => {
    if (at(berthsOn, cell) === 0) return 0;
    return certain.has(cell) ? 1 : Math.min(Math.max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT);
  });
}

/** The cells that lie under every berth through some hit. */
function certainCells({ squadrons, hitLayer, size }: Chart): Set<number> {
  const shared = new Map<number, number[]>();
  for (const { wounded } of squadrons) {
    for (const berth of wounded) {
      for (const hit of cellsIn(berth, hitLayer)) {
        const cells = shared.get(hit) ?? cellsOf(berth);
        shared.set(hit, cells.length > 1 ? cells.filter((cell) => covers(berth, cell, size)) : cells);
      }
    }
  }
  return new Set([...shared.values()].flat());
}
