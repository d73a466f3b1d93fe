import { clash, covers, spread } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";
import { pick, zeros } from "../inference/numbers.ts";
import type { PlacedShip, Spot } from "./ships.ts";

/** The share of moves that are spent on the ships that have been hit, whose chances vary most. */
const ON_THE_WOUNDED = 0.6;
/** After each ship that joins a move, the chance that one more does. */
const ONE_MORE = 0.3;
/** The share of the walk that is not counted, while it forgets where it began. */
const WARM_UP = 0.1;

interface Ship extends PlacedShip {
  /** Where the present move would put it. */
  next: Spot;
  /** The move at which it came to its spot. */
  since: number;
}

/**
 * A Metropolis-Hastings walk that visits every layout that fits equally often. Each move lifts a few ships and
 * lays them again over the same hits. Gives the share of the walk that each cell spent under a ship.
 */
export function sampleLayouts(
  chart: Chart,
  layout: PlacedShip[],
  moves: number,
  random: () => number,
): number[] {
  const { size, hits, margin } = chart;
  const start = Math.floor(moves * WARM_UP);
  const ships = layout.map(({ choices, spot }): Ship => ({ choices, spot, next: spot, since: start }));
  const timeUnderShips = zeros(size * size);
  /** The first `lifted` ships are those in the present move; the first `waiting` have no next spot yet. */
  let lifted = 0;
  let waiting = 0;

  function swap(a: number, b: number): void {
    const ship = ships[a] as Ship;
    ships[a] = ships[b] as Ship;
    ships[b] = ship;
  }

  function liftAny(): void {
    swap(lifted, lifted + Math.floor(random() * (ships.length - lifted)));
    lifted++;
  }

  function liftSome(): void {
    lifted = 0;
    if (hits.length > 0 && random() < ON_THE_WOUNDED) {
      const hit = pick(hits, random);
      const wounded = ships.findIndex(({ spot }) => covers(spot.berth, hit, size));
      swap(lifted++, wounded);
    }
    if (lifted < ships.length) liftAny();
    while (lifted < ships.length && random() < ONE_MORE) liftAny();
    waiting = lifted;
  }

  /** The first hit that the lifted ships covered and have not covered again. */
  function openHit(): number | undefined {
    let first: number | undefined;
    for (let index = 0; index < lifted; index++) {
      for (const hit of (ships[index] as Ship).spot.hits) {
        let covered = false;
        for (let laid = waiting; laid < lifted; laid++)
          covered ||= covers((ships[laid] as Ship).next.berth, hit, size);
        if (!covered && (first === undefined || hit < first)) first = hit;
      }
    }
    return first;
  }

  function layAgain(): boolean {
    while (waiting > 0) {
      const hit = openHit();
      if (hit !== undefined) swap(Math.floor(random() * waiting), waiting - 1);
      const ship = ships[--waiting] as Ship;
      const spots = hit === undefined ? ship.choices.hidden : ship.choices.through[hit];
      if (!spots?.length) return false;
      ship.next = pick(spots, random);
      for (let index = waiting + 1; index < ships.length; index++) {
        const other = ships[index] as Ship;
        if (clash(ship.next.berth, (index < lifted ? other.next : other.spot).berth, margin)) return false;
      }
    }
    return openHit() === undefined;
  }

  /** One over the chance that `layAgain` comes up with these spots. */
  function rarity(which: "spot" | "next"): number {
    let ways = 1;
    let unchosen = lifted;
    for (let index = 0; index < lifted; index++) {
      const ship = ships[index] as Ship;
      const hit = ship[which].hits[0];
      if (hit === undefined) ways *= ship.choices.hidden.length;
      else ways *= unchosen-- * (ship.choices.through[hit] as Spot[]).length;
    }
    return ways;
  }

  function leave(ship: Ship, now: number): void {
    if (now <= ship.since) return;
    spread(ship.spot.berth, now - ship.since, timeUnderShips);
    ship.since = now;
  }

  for (let move = 0; move < moves; move++) {
    liftSome();
    if (!layAgain() || random() * rarity("spot") >= rarity("next")) continue;
    for (let index = 0; index < lifted; index++) {
      const ship = ships[index] as Ship;
      leave(ship, move);
      ship.spot = ship.next;
    }
  }
  for (const ship of ships) leave(ship, moves);
  return timeUnderShips.map((time) => time / (moves - start));
}
