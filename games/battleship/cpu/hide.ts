import { indexOfCell } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import { type Berth, berthOfShip, berthsOf, clashesWithAny, nameCells } from "../inference/berths.ts";
import { at, pick, pickBest, zeros } from "../inference/numbers.ts";
import { placeFleet } from "../placement/place.ts";
import type { PastMatch } from "../types.ts";
import { fading } from "./habits/history.ts";
import { rehearse } from "./rehearse.ts";

/** Each ship takes the best of only this many berths, so that the layouts do not become a habit. */
const LOOKS = 6;
/** Times are shares of the board. A cell that a search never reached counts this much after its end. */
const UNREACHED_DELAY = 0.2;
/** A ship beside another is often found this much sooner, while that one is being finished off. */
const CONTACT_COST = 0.1;
/** A fleet that lasts this long has almost always won, so lasting longer is worth nothing. */
const LONG_ENOUGH = 0.62;
/** Rehearsals go on for longer than real searches, and are against this very layout, so they count more. */
const WEIGHT_OF_THE_PAST = 0.3;
/** Shots × cells × (kinds + ships): nine rehearsals for classic, five for flota, none on a large board. */
const REHEARSAL_STEPS = 560_000;
const MAX_REHEARSALS = 9;

/** For each cell, when a search came to it, as a share of the board; and how much that search counts. */
interface Search {
  times: number[];
  weight: number;
}

export function hideAtRandom(rules: BoardRules, random: () => number): string[][] {
  const placed = placeFleet(rules, random);
  if (!placed.ok) throw new Error(`The CPU's fleet cannot be placed: ${placed.refusal.code}`);
  return placed.value.map(({ cells }) => cells);
}

/**
 * The admiral's layout. It starts at random and moves one ship at a time, so it is always legal, however
 * tight the fleet. A match lasts until the shortest ship is found, so that one gets the most care.
 */
export function hideWithCare(rules: BoardRules, past: PastMatch[], random: () => number): string[][] {
  const { size, touching } = rules;
  const ships = hideAtRandom(rules, random).map((cells) => berthOfShip(cells, size));
  const searches = pastSearches(past, size);

  function move(index: number, berths: Berth[], merit: (berth: Berth) => number): void {
    const others = ships.toSpliced(index, 1);
    const free = berths.filter((berth) => !clashesWithAny(berth, others, touching ? 0 : 1));
    const cost = (berth: Berth): number => (clashesWithAny(berth, others, 1) ? CONTACT_COST : 0);
    ships[index] = pickBest([ships[index] as Berth, ...free], (berth) => merit(berth) - cost(berth), random);
  }

  const lengths = ships.map(({ length }) => length);
  const shortest = lengths.indexOf(Math.min(...lengths));
  lengths.forEach((length, index) => {
    const few = zeros(LOOKS).map(() => pick(berthsOf(size, length), random));
    move(index, few, (berth) => lateness(berth, searches));
  });

  const rehearsals = rehearsedSearches(rules, ships.toSpliced(shortest, 1), random);
  const safety = (berth: Berth): number =>
    lateness(berth, rehearsals) + WEIGHT_OF_THE_PAST * lateness(berth, searches);
  // Without rehearsals, which differ every time, the best of all berths would always be the same corner.
  if (rehearsals.length > 0) move(shortest, berthsOf(size, at(lengths, shortest)), safety);
  return ships.map((berth) => nameCells(berth, size));
}

/** When, on average, the searches would have found a ship in this berth. */
function lateness({ first, last, step }: Berth, searches: Search[]): number {
  let total = 0;
  let weights = 0;
  for (const { times, weight } of searches) {
    let found = Infinity;
    for (let cell = first; cell <= last; cell += step) found = Math.min(found, at(times, cell));
    total += weight * found;
    weights += weight;
  }
  return total / weights;
}

function timesOf(fired: number[], size: number, delay: number): number[] {
  const cells = size * size;
  const times = zeros(cells).fill(fired.length / cells + delay);
  fired.forEach((cell, shot) => {
    times[cell] = shot / cells;
  });
  return times;
}

/** The opponent's own, after one that stands for most people's: from the centre outwards. */
function pastSearches(past: PastMatch[], size: number): Search[] {
  const offCentre = (line: number): number => Math.abs((2 * line + 1) / size - 1);
  const outwards = zeros(size * size).map(
    (_, cell) => (LONG_ENOUGH * (offCentre(cell % size) ** 2 + offCentre(Math.floor(cell / size)) ** 2)) / 2,
  );
  return [
    { times: outwards, weight: 1 },
    ...past.map(({ shots }, match) => ({
      times: timesOf(
        shots.map((cell) => indexOfCell(cell, size)),
        size,
        UNREACHED_DELAY,
      ),
      weight: fading(past.length - 1 - match),
    })),
  ];
}

function rehearsedSearches(rules: BoardRules, others: Berth[], random: () => number): Search[] {
  const { size, fleet } = rules;
  const shots = Math.floor(LONG_ENOUGH * size * size);
  const steps = shots * size * size * (fleet.length + others.length + 1);
  return zeros(Math.min(Math.floor(REHEARSAL_STEPS / steps), MAX_REHEARSALS)).map(() => ({
    times: timesOf(rehearse(rules, others, shots, random), size, 0),
    weight: 1,
  }));
}
