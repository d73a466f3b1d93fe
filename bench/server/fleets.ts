import { createChance } from "../../engine/chance.ts";
import { quickRandom } from "../../engine/quick-random.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import type { BoardRules } from "../../games/battleship/fleet.ts";
import { provablyTooLarge } from "../../games/battleship/placement/bounds.ts";
import { checkFleet, placeFleet } from "../../games/battleship/placement/place.ts";
import { median, printTable } from "./figures.ts";

const FLEETS_A_BOARD = 100;
const BOARDS = [10, 18, 26];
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

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The pieces of work that a tight fleet gives the server, none of which lets another request in. */
export function fleets(count = FLEETS_A_BOARD): void {
  const rows = BOARDS.map((size) => {
    const times: Record<"check" | "place" | "hide", number[]> = { check: [], place: [], hide: [] };
    for (const [index, rules] of tightFleets(count, size).entries()) {
      times.check.push(cpuMs(() => checkFleet(rules)));
      if (checkFleet(rules)) continue;
      const { random } = createChance(`${index}`)("fleet");
      times.place.push(cpuMs(() => placeFleet(rules, random)));
      times.hide.push(cpuMs(() => createCpu({ rules, level: "admiral", random }).hide()));
    }
    const figures = Object.values(times).flatMap((ms) => [median(ms), Math.max(...ms)]);
    return [`${size} × ${size}`, count - times.place.length, ...figures];
  });
  printTable(
    `${count} tight fleets a board, in ms of CPU`,
    ["Board", "Refused", "Check", "Most", "Place", "Most", "Admiral hides", "Most"],
    rows,
  );
}
