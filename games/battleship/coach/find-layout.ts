import { clash } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";
import { pick } from "../inference/numbers.ts";
import type { Choices, PlacedShip, Spot } from "./ships.ts";

/** How many hidden spots a ship looks at before it pushes others aside. */
const LOOKS = 40;
/** In hits gained. Enough chance in each choice to get out of a dead end. */
const WHIM = 1.6;

/**
 * Finds one layout that fits the chart, or gives up. Each step covers a hit or places a ship where
 * that does least harm, and lifts the ships that were in the way.
 */
export function findLayout(
  { hits, margin }: Chart,
  fleet: Choices[],
  maxSteps: number,
  random: () => number,
): PlacedShip[] | undefined {
  const uncovered = new Set(hits);
  const waiting = [...fleet];
  const kinds = [...new Set(fleet)];
  let placed: PlacedShip[] = [];
  let steps = 0;

  function lift(ship: PlacedShip): void {
    placed = placed.filter((other) => other !== ship);
    waiting.push(ship.choices);
    for (const hit of ship.spot.hits) uncovered.add(hit);
  }

  function inTheWay({ berth }: Spot): PlacedShip[] {
    steps += 1 + placed.length;
    return placed.filter(({ spot }) => clash(berth, spot.berth, margin));
  }

  /** When no ship of this length is waiting, the one that would be missed least. */
  function spare(choices: Choices): PlacedShip | undefined {
    if (waiting.includes(choices)) return undefined;
    const sisters = placed.filter((ship) => ship.choices === choices);
    return sisters.find(({ spot }) => spot.hits.length === 0) ?? pick(sisters, random);
  }

  function bestMove(): { ship: PlacedShip; lifted: PlacedShip[] } | undefined {
    const hit = pick([...uncovered], random) as number | undefined;
    let best: ReturnType<typeof bestMove>;
    let top = -Infinity;
    for (const choices of hit === undefined ? [pick(waiting, random)] : kinds) {
      const taken = spare(choices);
      const spots = hit === undefined ? glance(choices, random) : (choices.through[hit] ?? []);
      for (const spot of spots) {
        const lifted = inTheWay(spot);
        if (hit === undefined && lifted.length === 0) return { ship: { choices, spot }, lifted };
        if (taken && !lifted.some((ship) => ship.choices === choices)) lifted.push(taken);
        const harm = lifted.reduce((total, ship) => total + 1 + ship.spot.hits.length, 0);
        const gain = spot.hits.length - harm + WHIM * random();
        if (gain > top) [best, top] = [{ ship: { choices, spot }, lifted }, gain];
      }
    }
    return best;
  }

  while (uncovered.size > 0 || waiting.length > 0) {
    if (++steps > maxSteps) return undefined;
    const move = bestMove();
    if (!move) continue;
    move.lifted.forEach(lift);
    waiting.splice(waiting.indexOf(move.ship.choices), 1);
    placed.push(move.ship);
    for (const hit of move.ship.spot.hits) uncovered.delete(hit);
  }
  return placed;
}

/** A few of a ship's spots, and some on hits, since there may be no hidden one for it. */
function glance({ hidden, through }: Choices, random: () => number): Spot[] {
  const spots =
    hidden.length > LOOKS ? hidden : hidden.concat(...through.filter((list) => list !== undefined));
  return Array.from({ length: Math.min(LOOKS, spots.length) }, () => pick(spots, random));
}
