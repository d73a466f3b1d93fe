import { describe, expect, test } from "vitest";
import { CLASSIC, FLOTA, fleetOf, LARGEST_BOARDS } from "../../../../bench/cpu/boards.ts";
import { mean } from "../../../../bench/cpu/measures.ts";
import { sinkFleet } from "../../../../bench/cpu/play.ts";
import { countedChances, drawnChances } from "../../../../bench/cpu/true-chances.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { hint as askHint } from "../../../../games/battleship/coach/hint.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { sum } from "../../../../games/battleship/inference/numbers.ts";
import { cellAtIndex, indexOfCell } from "../../../../games/battleship/model/cells.ts";
import { hintSchema } from "../../../../games/battleship/model/coach-schema.ts";
import { PRESETS } from "../../../../games/battleship/model/fleet.ts";
import { shotsOn } from "../../../../games/battleship/model/marks.ts";
import { startMatch } from "../support.ts";
import { trueChances } from "./enumerate.ts";

const hint = (rules, shots) => hintSchema.parse(askHint(rules, shots).value);
const board = (size, touching, counts) => ({ size, touching, fleet: fleetOf(counts) });

/** Positions from one match. Random shots leave many hits open, which is the hard case. */
function positions(rules, level, seed, every = 1) {
  const cpu = createCpu({ rules, level, random: quickRandom(seed) });
  const fleet = cpu.hide();
  const shots = sinkFleet(cpu, fleet, rules);
  return shots.flatMap((_, index) => (index % every === 0 ? { shots: shots.slice(0, index), fleet } : []));
}

function worstError(rules, shots, truth) {
  const chances = Object.entries(hint(rules, shots).chances);
  return Math.max(
    ...chances.map(([cell, chance]) => Math.abs(chance - truth[indexOfCell(cell, rules.size)])),
  );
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
    "sampled chances are out by under 0.01 on average and 0.035 at most on $size × $size",
    (rules) => {
      const sampled = [1, 2, 3]
        .flatMap((seed) => positions(rules, "easy", seed, 3).slice(1))
        .filter(({ shots }) => !hint(rules, shots).exact);
      const all = sampled.flatMap(({ shots }) => errors(rules, shots));
      expect(sampled.length).toBeGreaterThan(1);
      expect(mean(all)).toBeLessThan(0.01);
      expect(Math.max(...all)).toBeLessThan(0.035);
    },
  );

  test("estimated chances are out by under 0.02 in nearly empty waters", () => {
    const rules = board(14, true, { 4: 1, 3: 1, 2: 1 });
    const shots = [
      { cell: "C3", result: "miss" },
      { cell: "D4", result: "hit" },
    ];
    expect(hint(rules, shots).exact).toBe(false);
    expect(hint(rules, shots).rough).toBe(false);
    expect(worstError(rules, shots, drawnChances(rules, shots, 20_000, quickRandom(1)))).toBeLessThan(0.02);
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
    const { move, chances } = hint(rules, shots);
    const left = fleet.flat().filter((cell) => cell in chances);
    expect(sum(Object.values(chances)) / left.length).toBeCloseTo(1, rules.size > 10 ? 0 : 1);
    expect(Math.min(...left.map((cell) => chances[cell]))).toBeGreaterThan(0);
    expect(Object.keys(chances).filter((cell) => chances[cell] === 1 && !left.includes(cell))).toEqual([]);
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

const CROWDED = { size: 7, touching: false, fleet: PRESETS.russian };
const LARGEST = LARGEST_BOARDS["100 ships of 2 to 5"];
const shotsOf = (result, cells) => cells.split(" ").map((cell) => ({ cell, result }));
const sinking = (...cells) =>
  cells.map((cell, part) =>
    part ? { cell, result: "hit" } : { cell, result: "sunk", ship: { name: "ship", cells } },
  );

function shotsAfter(options, seed, cells) {
  const match = startMatch({ ...options, level: "easy", turnSeconds: 0 }, seed);
  for (const cell of cells) match.fire(0, cell);
  return shotsOn(match.view(0).boards[1]);
}

test.each([true, false])(
  "the benchmark's own counts agree with full enumeration, touching %s",
  (touching) => {
    const rules = board(5, touching, { 3: 1, 2: 2, 1: 1 });
    for (const { shots } of positions(rules, "easy", 1, 4).slice(1)) {
      const [counted, drawn] = [
        countedChances(rules, shots),
        drawnChances(rules, shots, 5000, quickRandom(1)),
      ];
      for (const [cell, chance] of Object.entries(trueChances(rules, shots))) {
        expect(counted[indexOfCell(cell, 5)]).toBeCloseTo(chance, 12);
        expect(Math.abs(drawn[indexOfCell(cell, 5)] - chance)).toBeLessThan(0.03);
      }
    }
  },
);

describe("on the presets", () => {
  test("the opening for flota is in the centre, at 34%", () => {
    const { move, chances, rough } = hint(FLOTA, []);
    expect(move.cell).toMatch(/^[D-G][4-7]$/);
    expect([chances.E5, chances.F10, rough]).toEqual([
      expect.closeTo(0.344, 1.5),
      expect.closeTo(0.3, 1.5),
      false,
    ]);
  });

  test("fifty shots on a checkerboard leave no false certainty", () => {
    const dark = [...Array(100).keys()].filter((cell) => (cell + Math.floor(cell / 10)) % 2 === 0);
    const shots = shotsAfter(
      {},
      "solo8",
      dark.map((cell) => cellAtIndex(cell, 10)),
    );
    expect(shots).toHaveLength(50);
    const { chances, rough } = hint(FLOTA, shots);
    expect(chances.I4).toBeLessThan(1);
    expect(rough).toBe(false);
    expect(worstError(FLOTA, shots, drawnChances(FLOTA, shots, 3000, quickRandom(1)))).toBeLessThan(0.05);
  });

  test("a board with hardly any room is within 0.03, and leaves no false certainty", () => {
    const shots = shotsAfter({ ...CROWDED, fleet: "russian" }, "solo10", ["A7"]);
    expect(hint(CROWDED, shots).chances.G1).toBeLessThan(1);
    expect(worstError(CROWDED, shots, countedChances(CROWDED, shots))).toBeLessThan(0.03);
  });
});

describe("symmetry", () => {
  test("cells that are images of each other have the same chance", () => {
    const { A1, A7, G1, G7, B1, A2, F7 } = hint(CROWDED, []).chances;
    expect([A7, G1, G7, A2, F7]).toEqual([A1, A1, A1, B1, B1]);
    // By the benchmark's exact count.
    expect(Math.abs(A1 - 0.8623)).toBeLessThan(0.03);
    const { C4, D3, D5 } = hint(FLOTA, shotsOf("hit", "D4")).chances;
    expect(C4).toBe(D3);
    expect(C4).not.toBe(D5);
  });

  test("a turned position gets the turned chances", () => {
    const turn = (cell) => {
      const index = indexOfCell(cell, 10);
      return cellAtIndex(10 * (index % 10) + 9 - Math.floor(index / 10), 10);
    };
    const position = (move) => [
      ...sinking(move("B2"), move("B3")),
      ...shotsOf("hit", move("F5")),
      ...shotsOf("miss", move("H9")),
    ];
    const turned = hint(FLOTA, position(turn)).chances;
    for (const [cell, chance] of Object.entries(hint(FLOTA, position(String)).chances))
      expect(turned[turn(cell)]).toBe(chance);
  });
});

test.each([
  ["sampled", CLASSIC, false],
  ["too large to sample", LARGEST, true],
])("where a position is %s, only what is proved is 0 or 1", (_, rules, rough) => {
  const found = hint(rules, [...shotsOf("hit", "A1"), ...shotsOf("miss", "A2 E1 F2 G1")]);
  expect(found).toMatchObject({ exact: false, rough });
  const certain = Object.entries(found.chances).filter(([, chance]) => chance === 0 || chance === 1);
  expect(Object.fromEntries(certain)).toEqual({ B1: 1, F1: 0 });
});

test.each([
  ["a hit that is walled in", CLASSIC, [...shotsOf("hit", "A1"), ...shotsOf("miss", "A2 B1")]],
  ["more far-flung hits than ships", CLASSIC, shotsOf("hit", "A1 C2 E3 G4 I5 B6 D7 F8")],
  ["hits that touch where ships may not", { ...CLASSIC, touching: false }, shotsOf("hit", "D4 E5")],
  ["a wreck of a length that the fleet lacks", CLASSIC, sinking("A1")],
  ["one wreck too many", CLASSIC, [...sinking("A1", "A2"), ...sinking("C1", "C2")]],
  ["wrecks that touch where ships may not", CROWDED, [...sinking("A1"), ...sinking("B2")]],
  ["no room for the longest ship", board(3, true, { 3: 1 }), shotsOf("miss", "A1 B2 C3")],
  ["no room for all the ships at once", board(3, false, { 3: 2 }), shotsOf("miss", "A1")],
  ["no room for the ships of one cell", board(2, true, { 2: 1, 1: 2 }), shotsOf("miss", "A1")],
  ["a hit after the last ship sank", board(3, true, { 1: 1 }), [...sinking("A1"), ...shotsOf("hit", "C3")]],
])("%s is refused", (_, rules, shots) => {
  expect(askHint(rules, shots).refusal).toMatchObject({ code: "no_fleet_fits", status: 409 });
});
