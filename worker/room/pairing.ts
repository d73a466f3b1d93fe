// Who meets whom. Each function gives pairs with the one who fires first in front.
/// <reference path="./blossom.d.ts" />
import blossom from "edmonds-blossom-fixed";
import type { Bye, RoomMatch } from "../protocol/room.ts";

export interface Contender {
  id: string;
  points: number;
  /** Oldest first. */
  opponents: string[];
  /** Matches fired first in, less those fired second in. */
  lead: number;
  byes: number;
}

export type Pair = [Contender, Contender];

// Each outweighs any sum of those after it.
const REPEAT = 1e13;
const BYE_A_PLACE_UP = 1e10;
const SCORE_GAP = 1e4;

/** In Swiss, the best opponent is nearly always this near in the standings. */
const NEIGHBOURS = 16;

/** Makes an odd number even. Whoever is paired with it sits the round out. */
const BYE: Contender = { id: "", points: 0, opponents: [], lead: 0, byes: 0 };

export function entrantsOf(
  standings: { id: string; points: number }[],
  matches: RoomMatch[],
  byes: Bye[],
): Contender[] {
  const entrants = new Map<string, Contender>(
    standings.map(({ id, points }) => [id, { id, points, opponents: [], lead: 0, byes: 0 }]),
  );
  for (const { members } of matches) {
    for (const [seat, id] of members.entries()) {
      const entrant = entrants.get(id);
      if (!entrant) continue;
      entrant.opponents.push(members[1 - seat] as string);
      entrant.lead += seat === 0 ? 1 : -1;
    }
  }
  for (const entrant of byes.flatMap(({ member }) => entrants.get(member) ?? [])) entrant.byes++;
  return [...entrants.values()];
}

/**
 * Takes them by rank. Of an odd number, the one left out is among those with the fewest byes: the lowest whose bye
 * forces no more repeats than another's would.
 */
export function pairSwiss(ranked: Contender[]): Pair[] {
  const candidates = mayRest(ranked);
  const fewest = Math.min(...candidates.map(({ byes }) => byes));
  const lowestFirst = candidates.filter(({ byes }) => byes === fewest).reverse();
  const cost: Cost = (a, b) => {
    if (b !== BYE) return REPEAT * meetings(a, b) + mismatch(a, b);
    return lowestFirst.includes(a) ? BYE_A_PLACE_UP * lowestFirst.indexOf(a) : undefined;
  };
  const isLikely: Likely = (a, b, from, to) =>
    b === BYE ? a === lowestFirst[0] : to - from <= NEIGHBOURS && meetings(a, b) === 0;
  return pairsWithBye(ranked, cost, isLikely).map(evenOut);
}

/**
 * Takes them in the order of joining. While nobody comes or goes, the circle method's schedule has everyone meet
 * in the fewest rounds. Otherwise as many as can be are paired with someone whom they have not met.
 */
export function pairRoundRobin(entrants: Contender[], round: number): Pair[] {
  const circle = entrants.length - 1 + (entrants.length % 2);
  const isScheduled = (_a: Contender, _b: Contender, from: number, to: number): boolean =>
    (to === circle ? 2 * from : from + to) % circle === round % circle;
  const candidates = mayRest(entrants);
  const isAllowed = (a: Contender, b: Contender): boolean =>
    b === BYE ? candidates.includes(a) : meetings(a, b) === 0;
  const cost: Cost = (a, b, from, to) => (isAllowed(a, b) ? Number(!isScheduled(a, b, from, to)) : undefined);
  // By the parity of their places, each ends with as many first shots as second, give or take one.
  return pairsWithBye(entrants, cost, isScheduled).map(([a, b]) =>
    (entrants.indexOf(a) + entrants.indexOf(b)) % 2 === 1 ? [a, b] : [b, a],
  );
}

/** Takes those who are free, whoever has waited longest first. Two who have just met meet again only if `mayRepeat`. */
export function pairArena(free: Contender[], mayRepeat: (a: Contender, b: Contender) => boolean): Pair[] {
  const justMet = (a: Contender, b: Contender): boolean =>
    a.opponents.at(-1) === b.id || b.opponents.at(-1) === a.id;
  const cost: Cost = (a, b, _from, to) => {
    if (justMet(a, b) && !mayRepeat(a, b)) return undefined;
    // Of an odd number, it is then the latest to come free who waits.
    return REPEAT * (2 * Number(justMet(a, b)) + Number(to === free.length - 1)) + mismatch(a, b);
  };
  const isLikely: Likely = (a, b, from, to) => to - from <= NEIGHBOURS && !justMet(a, b);
  return cheapestPairs(free, cost, isLikely).map(evenOut);
}

/** A latecomer has been promised a match, so nobody sits out before their first unless all are new. */
function mayRest(entrants: Contender[]): Contender[] {
  const seasoned = entrants.filter(({ opponents }) => opponents.length > 0);
  return seasoned.length > 0 ? seasoned : entrants;
}

function meetings(a: Contender, b: Contender): number {
  return a.opponents.filter((id) => id === b.id).length;
}

/** Unequal scores, and then two who are both due to fire first, or both second. */
function mismatch(a: Contender, b: Contender): number {
  return SCORE_GAP * (2 * (a.points - b.points)) ** 2 + Math.max(0, a.lead * b.lead);
}

function evenOut([a, b]: Pair): Pair {
  return a.lead <= b.lead ? [a, b] : [b, a];
}

/** Nothing for two who may not meet. `from` and `to` are their places in the list, the lower first. */
type Cost = (a: Contender, b: Contender, from: number, to: number) => number | undefined;
type Likely = (a: Contender, b: Contender, from: number, to: number) => boolean;

/** The bye is chosen with the pairs, since one that is chosen first can leave the rest with no fresh opponents. */
function pairsWithBye(entrants: Contender[], cost: Cost, isLikely: Likely): Pair[] {
  const field = entrants.length % 2 === 1 ? [...entrants, BYE] : entrants;
  return cheapestPairs(field, cost, isLikely).filter((pair) => !pair.includes(BYE));
}

/** As many pairs as can be, at the least cost. Weighing all pairs of 200 is slow, so the likely ones are tried first. */
function cheapestPairs(entrants: Contender[], cost: Cost, isLikely: Likely): Pair[] {
  const among = (isAllowed: Likely): Pair[] => {
    const edges = entrants.flatMap((b, to) =>
      entrants.slice(0, to).flatMap((a, from): [number, number, number][] => {
        const price = isAllowed(a, b, from, to) ? cost(a, b, from, to) : undefined;
        return price === undefined ? [] : [[from, to, price]];
      }),
    );
    const dearest = edges.reduce((most, [, , price]) => Math.max(most, price), 0);
    const mates = blossom(
      edges.map(([from, to, price]) => [from, to, dearest + 1 - price]),
      true,
    );
    return mates.flatMap((to, from) => (to > from ? [[entrants[from], entrants[to]] as Pair] : []));
  };
  const likely = among(isLikely);
  return likely.length === Math.floor(entrants.length / 2) ? likely : among(() => true);
}
