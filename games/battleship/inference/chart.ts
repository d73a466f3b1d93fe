import { indexOfCell } from "../model/cells.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";
import {
  APART,
  addCell,
  type Berth,
  berthOfShip,
  berthsOf,
  cellsOf,
  contact,
  emptyLayer,
  fills,
  type Layer,
  spread,
  within,
} from "./berths.ts";
import { zeros } from "./numbers.ts";

/** The ships afloat of one length, and where the shots so far leave room for one. */
export interface Squadron {
  length: number;
  count: number;
  /** Berths on cells that were not fired at. */
  hidden: Berth[];
  /** Berths on a hit. */
  wounded: Berth[];
}

/** What a shooter knows of the other side's waters. It does not depend on the order of the shots. */
export interface Chart {
  size: number;
  /** The cells that must lie between two ships. */
  margin: number;
  unfired: number[];
  /** Hits on ships still afloat. */
  hits: number[];
  hitLayer: Layer;
  /** Misses and sunk ships. */
  closedLayer: Layer;
  /** Every hit, on sunk ships too. */
  shipLayer: Layer;
  sunk: Berth[];
  /** Shortest first. */
  squadrons: Squadron[];
}

export function drawChart({ size, touching, fleet }: BoardRules, shots: Shot[]): Chart {
  const results = new Array<Shot["result"] | undefined>(size * size);
  const sunk: Berth[] = [];
  for (const { cell, result, ship } of shots) {
    results[indexOfCell(cell, size)] = result;
    if (ship) sunk.push(berthOfShip(ship.cells, size));
  }
  for (const wreck of sunk) for (const cell of cellsOf(wreck)) results[cell] = "sunk";

  const unfired: number[] = [];
  const hits: number[] = [];
  const hitLayer = emptyLayer(size);
  const shipLayer = emptyLayer(size);
  const closedLayer = emptyLayer(size);
  for (let cell = 0; cell < results.length; cell++) {
    const result = results[cell];
    if (!result) {
      unfired.push(cell);
      continue;
    }
    if (result === "hit") hits.push(cell);
    if (result !== "miss") addCell(shipLayer, cell, size);
    addCell(result === "hit" ? hitLayer : closedLayer, cell, size);
  }

  const squadrons = countAfloat(fleet, sunk);
  const margin = touching ? 0 : 1;
  const chart = { size, margin, unfired, hits, hitLayer, closedLayer, shipLayer, sunk, squadrons };
  for (const { length, hidden, wounded } of squadrons) {
    for (const berth of berthsOf(size, length)) {
      if (fits(berth, chart)) (within(berth, hitLayer) ? wounded : hidden).push(berth);
    }
  }
  return chart;
}

/** Whether a ship afloat could lie there. One that was hit in every cell would have sunk. */
export function fits(berth: Berth, chart: Chart): boolean {
  return !fills(chart.hitLayer, berth) && hasRoom(berth, chart);
}

/** Whether the berth is clear of misses and sunk ships, and as far from other hits as ships must keep. */
export function hasRoom(berth: Berth, { margin, closedLayer, shipLayer }: Chart): boolean {
  if (within(berth, closedLayer)) return false;
  return margin === 0 || contact(berth, shipLayer) === APART;
}

/** For each cell, the ways that a ship afloat could lie over it, among the chosen berths. */
export function countBerths({ size, squadrons }: Chart, choose: (squadron: Squadron) => Berth[]): number[] {
  const berthsOn = zeros(size * size);
  for (const squadron of squadrons) {
    for (const berth of choose(squadron)) spread(berth, squadron.count, berthsOn);
  }
  return berthsOn;
}

function countAfloat(fleet: BoardRules["fleet"], sunk: Berth[]): Squadron[] {
  const byLength: Squadron[] = [];
  for (const { size: length, count } of fleet) {
    byLength[length] ??= { length, count: 0, hidden: [], wounded: [] };
    byLength[length].count += count;
  }
  for (const { length } of sunk) (byLength[length] as Squadron).count--;
  return byLength.filter(({ count }) => count > 0);
}
