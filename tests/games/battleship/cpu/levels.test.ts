import { describe, expect, test } from "vitest";
import { CLASSIC, fleetOf } from "../../../../bench/cpu/boards.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { LEVELS } from "../../../../games/battleship/model/options.ts";

const hit = (cell) => ({ cell, result: "hit" });
const miss = (cell) => ({ cell, result: "miss" });

/** Every cell that a level aims at from one position, over many seeds. */
function aims(level, rules, shots) {
  const cpu = createCpu({ rules, level, random: quickRandom(1) });
  return [...new Set(Array.from({ length: 60 }, () => cpu.aim(shots)))].sort();
}

describe.each(["normal", "hard", "admiral"])("%s", (level) => {
  test("fires in line with a lone hit, and close to it", () => {
    for (const cell of aims(level, CLASSIC, [hit("E5")])) expect(cell).toMatch(/^([C-G]5|E[3-7])$/);
  });

  test("follows a line to its open end", () => {
    expect(aims(level, CLASSIC, [hit("E5"), hit("F5"), miss("G5")])).toEqual(["D5"]);
  });

  test("sees that a closed line of hits is ships side by side", () => {
    const cells = aims(level, CLASSIC, [miss("D5"), hit("E5"), hit("F5"), miss("G5")]);
    expect(["E4", "E6", "F4", "F6"]).toEqual(expect.arrayContaining(cells));
  });

  test("goes back to a hit on a neighbour of the ship that sank", () => {
    const sunk = { cell: "B1", result: "sunk", ship: { name: "destroyer", cells: ["A1", "B1"] } };
    // No ship of two cells is left, so both are sure to hit.
    const cells = aims(level, CLASSIC, [hit("A1"), hit("C1"), miss("D1"), sunk]);
    expect(["C2", "C3"]).toEqual(expect.arrayContaining(cells));
  });
});

test.each(LEVELS)("%s never fires beside a wreck when ships cannot touch", (level) => {
  const rules = { size: 4, touching: false, fleet: fleetOf({ 1: 2 }) };
  const sunk = { cell: "B2", result: "sunk", ship: { name: "ship of 1", cells: ["B2"] } };
  for (const cell of aims(level, rules, [sunk])) expect(cell).toMatch(/^(D[1-4]|[A-C]4)$/);
});

test("a fleet that cannot be placed is an error, not a wrong layout", () => {
  const rules = { size: 2, touching: true, fleet: fleetOf({ 2: 3 }) };
  expect(() => createCpu({ rules, level: "hard", random: quickRandom(1) }).hide()).toThrow(
    "cannot be placed",
  );
});
