import { describe, expect, test } from "vitest";
import { CLASSIC, FLOTA, fleetOf, LARGEST_BOARDS } from "../../../../bench/cpu/boards.ts";
import { mean } from "../../../../bench/cpu/measures.ts";
import { sinkFleet } from "../../../../bench/cpu/play.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { hint } from "../../../../games/battleship/coach/hint.ts";
import { hintSchema } from "../../../../games/battleship/coach/schema.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { sum } from "../../../../games/battleship/inference/numbers.ts";
import { trueChances } from "./enumerate.ts";

const board = (size, touching, counts) => ({ size, touching, fleet: fleetOf(counts) });

/** Positions from one match. Random shots leave many hits open, which is the hard case. */
function positions(rules, level, seed, every = 1) {
  const cpu = createCpu({ rules, level, random: quickRandom(seed) });
  const fleet = cpu.hide();
  const shots = sinkFleet(cpu, fleet, rules);
  return shots.flatMap((_, index) => (index % every === 0 ? { shots: shots.slice(0, index), fleet } : []));
}

function errors(rules, shots) {
  const { chances } = hint(rules, shots);
  const truth = trueChances(rules, shots);
  expect(Object.keys(chances)).toEqual(Object.keys(truth));
  return Object.keys(truth).map((cell) => Math.abs(chances[cell] - truth[cell]));
}

describe("against full enumeration", () => {
  test.each([
    board(2, true, { 2: 2 }),
    board(4, true, { 3: 1, 2: 2 }),
    board(4, true, { 3: 1, 2: 1, 1: 2 }),
    board(5, false, { 3: 1, 2: 1, 1: 2 }),
    board(6, true, { 4: 1, 3: 1, 2: 1 }),
  ])("counted chances are exact on $size × $size, touching $touching", (rules) => {
    for (const { shots } of [...positions(rules, "easy", 1), ...positions(rules, "hard", 2)]) {
      expect(hint(rules, shots).exact).toBe(true);
      expect(Math.max(...errors(rules, shots))).toBeLessThan(1e-12);
    }
  });

  test.each([board(6, true, { 4: 1, 3: 2, 2: 1 }), board(7, false, { 4: 1, 3: 2, 2: 1 })])(
    "sampled chances are out by under 0.015 on average and 0.05 at most on $size × $size",
    (rules) => {
      const sampled = [1, 2, 3]
        .flatMap((seed) => positions(rules, "easy", seed, 3).slice(1))
        .filter(({ shots }) => !hint(rules, shots).exact);
      const all = sampled.flatMap(({ shots }) => errors(rules, shots));
      expect(sampled.length).toBeGreaterThan(1);
      expect(mean(all)).toBeLessThan(0.015);
      expect(Math.max(...all)).toBeLessThan(0.05);
    },
  );

  test("estimated chances are out by under 0.02 in nearly empty waters", () => {
    const rules = board(11, true, { 4: 1, 3: 1, 2: 1 });
    const shots = [
      { cell: "C3", result: "miss" },
      { cell: "D4", result: "hit" },
    ];
    expect(hint(rules, shots).exact).toBe(false);
    expect(Math.max(...errors(rules, shots))).toBeLessThan(0.02);
  });
});

test.each([
  ["classic", CLASSIC, 5],
  ["flota", FLOTA, 5],
  ["flota without touching", { ...FLOTA, touching: false }, 5],
  ["a full board", board(6, true, { 4: 3, 3: 4, 2: 6 }), 5],
  ...Object.entries(LARGEST_BOARDS).map(([name, rules]) => [name, rules, 90]),
])("on %s the chances add up to the cells left, and never rule out a ship", (_, rules, every) => {
  for (const { shots, fleet } of positions(rules, "easy", 1, every)) {
    const { move, chances } = hintSchema.parse(hint(rules, shots));
    const left = fleet.flat().filter((cell) => cell in chances);
    expect(sum(Object.values(chances)) / left.length).toBeCloseTo(1, rules.size > 10 ? 0 : 1);
    expect(Math.min(...left.map((cell) => chances[cell]))).toBeGreaterThan(0);
    expect(chances[move.cell]).toBe(Math.max(...Object.values(chances)));
  }
});

test("the same shots in any order give the same hint", () => {
  const { shots } = positions(FLOTA, "easy", 1)[30];
  expect(hint(FLOTA, shots).exact).toBe(false);
  expect(hint(FLOTA, shots.toReversed())).toEqual(hint(FLOTA, shots));
});

test("after the last ship has sunk, no cell has a chance", () => {
  const sunk = { cell: "A1", result: "sunk", ship: { name: "ship of 1", cells: ["A1"] } };
  expect(hint(board(2, true, { 1: 1 }), [sunk]).chances).toEqual({ B1: 0, A2: 0, B2: 0 });
});
