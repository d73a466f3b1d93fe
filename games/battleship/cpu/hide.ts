import { type Berth, berthOfShip, berthsOf, clashesWithAny, nameCells } from "../inference/berths.ts";
import { at, pick, pickBest, sum, zeros } from "../inference/numbers.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { PastMatch } from "../model/types.ts";
import { placeFleet } from "../placement/place.ts";
import { Rehearser } from "./rehearse.ts";
import { LONG_ENOUGH, lateness, pastSearches, rehearsedSearch } from "./searches.ts";

/** Each ship takes the best of only this many berths, so that the layouts do not become a habit. */
const LOOKS = 4;
/** A rehearsed ship looks at this share of all berths. With all of them, a corner is taken six times in ten. */
const SHARE_LOOKED_AT = 0.25;
/** A ship beside another is often found this much sooner, while that one is being finished off. */
const CONTACT_COST = 0.05;
/** Rehearsals go on for longer than real searches, and are against this very layout, so they count more. */
const WEIGHT_OF_THE_PAST = 0.3;
/** For the shortest ship, which a match waits for, and for the next. */
const REHEARSALS = [8, 4];
/** Some layouts lead a search astray and leave a safer berth than others, so the best of a few is taken. */
const MAX_DRAFTS = 3;
/** Of all rehearsals together, which is a few milliseconds. A large board gets none. */
const REHEARSAL_STEPS = 450_000;

/** A layout, and how late its shortest ship should be found. */
interface Draft {
  ships: Berth[];
  safety: number;
}

export function hideAtRandom(rules: BoardRules, random: () => number): string[][] {
  const placed = placeFleet(rules, random);
  if (!placed.ok) throw new Error(`The CPU's fleet cannot be placed: ${placed.refusal.code}`);
  return placed.value.map(({ cells }) => cells);
}

/** The admiral's layout. Ships move one at a time from a random one, so it is legal however tight the fleet. */
export function hideWithCare(rules: BoardRules, past: PastMatch[], random: () => number): string[][] {
  const { size, touching } = rules;
  const start = hideAtRandom(rules, random).map((cells) => berthOfShip(cells, size));
  const lengths = start.map(({ length }) => length);
  const shortestFirst = [...lengths.keys()].sort((a, b) => at(lengths, a) - at(lengths, b));
  const searches = pastSearches(past, size);

  /** Moves one ship to the best of these berths that is free, or leaves it. Gives the merit of its place. */
  function move(ships: Berth[], index: number, berths: Berth[], merit: (berth: Berth) => number): number {
    const others = ships.toSpliced(index, 1);
    const free = berths.filter((berth) => !clashesWithAny(berth, others, touching ? 0 : 1));
    const net = (berth: Berth): number =>
      merit(berth) - (clashesWithAny(berth, others, 1) ? CONTACT_COST : 0);
    const best = pickBest([ships[index] as Berth, ...free], net, random);
    ships[index] = best;
    return net(best);
  }

  function sketch(): Berth[] {
    const ships = [...start];
    lengths.forEach((length, index) => {
      const few = zeros(LOOKS).map(() => pick(berthsOf(size, length), random));
      move(ships, index, few, (berth) => lateness(berth, searches));
    });
    return ships;
  }

  /** The shortest ship moves last, so that its rehearsals are against the layout as it stays. */
  function draft(rehearser: Rehearser): Draft {
    const ships = sketch();
    let safety = 0;
    for (const [rank, index] of [...shortestFirst.slice(0, REHEARSALS.length).entries()].reverse()) {
      const others = ships.toSpliced(index, 1);
      const rehearsals = zeros(at(REHEARSALS, rank)).map(() => rehearsedSearch(rehearser, others, random));
      const merit = (berth: Berth): number =>
        lateness(berth, rehearsals) + WEIGHT_OF_THE_PAST * lateness(berth, searches);
      const some = berthsOf(size, at(lengths, index)).filter(() => random() < SHARE_LOOKED_AT);
      safety = move(ships, index, some, merit);
    }
    return { ships, safety };
  }

  function bestDraft(drafts: number): Berth[] {
    const rehearser = new Rehearser(rules);
    const drafted = zeros(drafts).map(() => draft(rehearser));
    return pickBest(drafted, ({ safety }) => safety, random).ships;
  }

  const drafts = Math.min(Math.floor(REHEARSAL_STEPS / (sum(REHEARSALS) * stepsOfSearch(rules))), MAX_DRAFTS);
  // Without rehearsals, which differ every time, the best of all berths would always be the same corner.
  return (drafts > 0 ? bestDraft(drafts) : sketch()).map((berth) => nameCells(berth, size));
}

/** Each shot looks at every cell, and each sinking at every berth. */
function stepsOfSearch({ size, fleet }: BoardRules): number {
  const cells = size * size;
  return cells * (LONG_ENOUGH * cells + 2 * fleet.length * sum(fleet.map(({ count }) => count)));
}
