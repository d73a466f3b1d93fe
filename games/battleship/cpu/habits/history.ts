import { type Berth, berthOfShip, berthsOf } from "../../inference/berths.ts";
import { at, sum, zeros } from "../../inference/numbers.ts";
import type { Prior } from "../../inference/odds.ts";
import { type BoardRules, listShips } from "../../model/fleet.ts";
import type { PastMatch } from "../../model/types.ts";

/** People change their ways, so a match counts this much of the one after it. */
const FADE = 0.92;

interface PastFleet {
  berths: Berth[];
  /** 1 for the latest match, and less for older ones. */
  weight: number;
}

/** The fleets that an opponent has laid out, oldest first. */
export interface PastFleets {
  size: number;
  /** How many ships a fleet has of each length, shortest first. */
  counts: Map<number, number>;
  fleets: PastFleet[];
}

export function fading(age: number): number {
  return FADE ** age;
}

export function readHistory({ size, fleet }: BoardRules, past: PastMatch[]): PastFleets {
  const counts = new Map<number, number>();
  for (const ship of listShips(fleet).sort((a, b) => a.size - b.size)) {
    counts.set(ship.size, (counts.get(ship.size) ?? 0) + 1);
  }
  const fleets = past.map((match, index) => ({
    berths: match.fleet.map((cells) => berthOfShip(cells, size)),
    weight: fading(past.length - 1 - index),
  }));
  return { size, counts, fleets };
}

/** The chance that a ship lies in each berth of its length, before any shot. */
export class Leaning {
  private readonly chances: number[][] = [];

  /** How many berths there are, of all lengths. */
  readonly berths: number = 0;

  constructor(
    private readonly history: PastFleets,
    start: Prior,
  ) {
    for (const length of history.counts.keys()) {
      const { length: berths } = berthsOf(history.size, length);
      this.chances[length] = zeros(berths).fill(1);
      this.tilt(length, start);
      this.berths += berths;
    }
  }

  /** By the berth's id. */
  ofLength(length: number): number[] {
    return this.chances[length] as number[];
  }

  chanceOf({ length, id }: Berth): number {
    return at(this.ofLength(length), id);
  }

  /** Makes each berth of one length likelier by its own factor. */
  tilt(length: number, factor: (berth: Berth) => number): void {
    const chances = this.ofLength(length);
    for (const berth of berthsOf(this.history.size, length))
      chances[berth.id] = at(chances, berth.id) * factor(berth);
    const total = sum(chances);
    for (let id = 0; id < chances.length; id++) chances[id] = at(chances, id) / total;
  }
}
