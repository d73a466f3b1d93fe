import { expect, test } from "vitest";
import { shotsToWin } from "../../games/battleship/model/length.ts";
import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { roundsFor } from "../../games/contests.ts";

// The means of `hard` in docs/cpu.md. People need somewhat more.
test.for([
  [{ fleet: "classic" }, 43.8],
  [{ fleet: "flota" }, 86.1],
  [{ fleet: "classic", touching: false }, 39],
  [{ fleet: "russian", touching: false }, 56.1],
  [{ fleet: "classic", size: 7 }, 27.9],
  [{ fleet: "classic", size: 15 }, 82],
])("the shots estimated for %j are near the CPU's %d", ([options, measured]) => {
  const ratio = shotsToWin({ ...DEFAULT_OPTIONS, ...options }) / measured;
  expect(ratio).toBeGreaterThan(0.95);
  expect(ratio).toBeLessThan(1.25);
});

test("a Swiss has the rounds that find a winner, and a round robin those in which all meet", () => {
  expect([2, 30, 33].map((players) => roundsFor("swiss", players))).toEqual([1, 5, 6]);
  expect([5, 6].map((players) => roundsFor("round-robin", players, 9))).toEqual([5, 5]);
  expect(roundsFor("round-robin", 30, 4)).toBe(4);
});
