import { type Outcome, ok, type Refused } from "../../../engine/outcome.ts";
import { quickRandom } from "../../../engine/quick-random.ts";
import { finish, type Steps } from "../../../engine/steps.ts";
import type { BoardRules, Ship } from "../model/fleet.ts";
import { type Packed, pack } from "./pack.ts";
import { fleetDoesNotFit, fleetNotPlaced } from "./refusals.ts";
import { type Anchor, DRAWS, lengthsOf, placeEvenly, scatter, shipsAt } from "./scatter.ts";

// Work is bounded by steps, because on Cloudflare the clock stands still during computation.
const TRIES_A_SHIP = 200;
const FRESH_SEARCHES = 2;
const THOROUGH_SEARCHES = 30;

/** Refuses a fleet that cannot be placed. It always gives the same answer, in the page as on the server. */
export function checkFleet(rules: BoardRules): Refused | undefined {
  return finish(checkFleetInSteps(rules));
}

export function* checkFleetInSteps(rules: BoardRules): Steps<Refused | undefined> {
  const packed = yield* knownLayout(rules);
  return Array.isArray(packed) ? undefined : refusalFor(packed, rules);
}

/**
 * Places at random any fleet that `checkFleet` accepts. On a roomy board every layout is equally
 * likely; the tighter it is, the further down this list of less even methods it goes.
 */
export function placeFleet(rules: BoardRules, random: () => number): Outcome<Ship[]> {
  if (provablyTooLarge(rules, lengthsOf(rules))) return fleetDoesNotFit(rules);
  const even = placeEvenly(rules, random);
  if (even) return ok(even);
  const fresh = finish(search(rules, random, FRESH_SEARCHES));
  const packed = fresh === "gave up" ? finish(knownLayout(rules)) : fresh;
  return Array.isArray(packed) ? ok(shipsAt(packed, rules, random)) : refusalFor(packed, rules);
}

/** A new match asks three times in a row: to check the fleet, and to place each seat's. */
let lastSearch: { question: string; packed: Packed } | undefined;

function* knownLayout(rules: BoardRules): Steps<Packed> {
  const lengths = lengthsOf(rules);
  if (provablyTooLarge(rules, lengths)) return "impossible";
  const question = `${rules.size} ${rules.touching} ${lengths}`;
  if (lastSearch?.question !== question) {
    lastSearch = { question, packed: yield* search(rules, quickRandom(1), THOROUGH_SEARCHES) };
  }
  return lastSearch.packed;
}

function* search(rules: BoardRules, random: () => number, searches: number): Steps<Packed> {
  const lengths = lengthsOf(rules);
  return (
    scatter(rules, lengths, random, { draws: DRAWS, triesAShip: TRIES_A_SHIP }) ??
    (yield* pack(rules, lengths, random, searches))
  );
}

function refusalFor(failure: Exclude<Packed, Anchor[]>, rules: BoardRules): Refused {
  return failure === "impossible" ? fleetDoesNotFit(rules) : fleetNotPlaced(rules);
}

/**
 * Whether counting alone shows that ships of these lengths cannot fit. Without touching, a ship and
 * the water to its right and below are one block two cells wide, on a board one cell larger.
 */
export function provablyTooLarge({ size, touching }: BoardRules, lengths: number[]): boolean {
  const margin = touching ? 0 : 1;
  const side = size + margin;
  const total = (needs: (block: number) => number): number =>
    lengths.reduce((sum, length) => sum + needs(length + margin), 0);

  if (lengths.some((length) => length > size)) return true;
  // Every 2 × 2 of a block covers one cell whose row and column are both odd.
  if (!touching && total((block) => Math.floor(block / 2)) > Math.floor(side / 2) ** 2) return true;
  // Colour the diagonals in turn with k colours: any k cells in a line hold one of the rarest.
  for (let k = 1; k <= side; k++) {
    const spare = side % k;
    const rarest = (side ** 2 - Math.min(spare, k - spare) ** 2) / k;
    if (total((block) => (1 + margin) * Math.floor(block / k)) > rarest) return true;
  }
  return false;
}
