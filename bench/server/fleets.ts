import { createChance } from "../../engine/chance.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import { checkFleet, placeFleet } from "../../games/battleship/placement/place.ts";
import { tightFleets } from "../../tests/support/full-boards.ts";
import { median, printTable } from "./figures.ts";

const FLEETS_A_BOARD = 100;
const BOARDS = [10, 18, 26];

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
