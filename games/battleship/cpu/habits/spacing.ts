import { addCell, CORNER, cellsOf, contact, emptyLayer, SIDE, within } from "../../inference/berths.ts";
import { add, at, sum, zeros } from "../../inference/numbers.ts";
import { oddsFactor } from "./evidence.ts";
import type { PastFleets } from "./history.ts";

/** Low, because there are only two questions, and many people do keep their ships apart. */
const BURDEN = 2;
/** It takes two ships to touch, so each is only part of a sighting. */
const WORTH_OF_A_SHIP = 0.55;

/**
 * How much likelier a berth is for each kind of `contact` with the rest of the fleet. A ship's contact with
 * the fleets of other matches shows what chance would give, even when all keep to one part of the board.
 */
export function learnSpacing({ size, counts, fleets }: PastFleets): number[] {
  const layers = fleets.map(({ berths }) => {
    const layer = emptyLayer(size);
    for (const berth of berths) for (const cell of cellsOf(berth)) addCell(layer, cell, size);
    return layer;
  });
  const withOwn = zeros(SIDE + 1);
  const withOthers = zeros(SIDE + 1);
  fleets.forEach(({ berths, weight }, match) => {
    layers.forEach((layer, other) => {
      for (const berth of berths) {
        if (other === match) add(withOwn, contact(berth, layer), weight * WORTH_OF_A_SHIP);
        else if (!within(berth, layer)) add(withOthers, contact(berth, layer), 1);
      }
    });
  });

  const ships = sum([...counts.values()]);
  /** Among ships that come no nearer than this, the liking for coming just so near. */
  function liking(nearness: number): number {
    const among = (contacts: number[]): number => sum(contacts.slice(0, nearness + 1));
    // The added ship and a half keep a rate from few sightings away from 0 and 1.
    const rate = (at(withOthers, nearness) + 0.5) / (among(withOthers) + 1.5);
    // Another match's fleet has one more ship to touch than the rest of a ship's own.
    const byChance = 1 - (1 - rate) ** ((ships - 1) / ships);
    return oddsFactor({ seen: at(withOwn, nearness), of: among(withOwn), byChance }, BURDEN);
  }

  const factors = zeros(SIDE + 1).fill(1);
  if (fleets.length < 2) return factors;
  factors[CORNER] = liking(CORNER);
  factors[SIDE] = liking(SIDE);
  return factors;
}
