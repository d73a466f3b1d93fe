import { quickRandom } from "../../engine/quick-random.ts";
import type { BoardRules } from "../../games/battleship/model/fleet.ts";
import { provablyTooLarge } from "../../games/battleship/placement/place.ts";

const MAX_SHIPS = 100;
const MISFITS = 20;

/** Random fleets that are within two ships of the most that counting allows. Many cannot be placed. */
export function tightFleets(count: number, size: number): BoardRules[] {
  const random = quickRandom(size);
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  return Array.from({ length: count }, () => {
    const board = { size, touching: random() < 0.5, fleet: [] };
    const shortest = between(1, size / 2);
    const longest = between(shortest, size);
    const lengths: number[] = [];
    for (let misfits = 0; misfits < MISFITS && lengths.length < MAX_SHIPS; ) {
      const length = between(shortest, longest);
      if (provablyTooLarge(board, [...lengths, length])) misfits++;
      else lengths.push(length);
    }
    const kept = lengths.slice(between(0, 2));
    const fleet = [...new Set(kept)].map((length) => ({
      name: `ship ${length}`,
      size: length,
      count: kept.filter((other) => other === length).length,
    }));
    return { ...board, fleet };
  });
}
