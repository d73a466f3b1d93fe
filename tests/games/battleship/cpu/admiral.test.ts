import { describe, expect, test } from "vitest";
import { CLASSIC } from "../../../../bench/cpu/boards.ts";
import {
  byPrior,
  HABITS,
  mirrored,
  nameLayout,
  onTheRim,
  UNSEEN_HABITS,
  uniform,
} from "../../../../bench/cpu/habits.ts";
import { mean, repeat, shotsAtHabit } from "../../../../bench/cpu/measures.ts";
import { sinkFleet } from "../../../../bench/cpu/play.ts";
import { createChance } from "../../../../engine/chance.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { recallHabits } from "../../../../games/battleship/cpu/habits/learn.ts";
import { mirrorImages } from "../../../../games/battleship/cpu/habits/reused-layouts.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { berthOfShip, berthsOf, nameCells } from "../../../../games/battleship/inference/berths.ts";
import { drawChart } from "../../../../games/battleship/inference/chart.ts";
import { cellAtIndex, squareOf } from "../../../../games/battleship/model/cells.ts";

const admiral = (setup) => createCpu({ ...setup, level: "admiral" });
const meanShots = (habit, seen, matches) =>
  mean(shotsAtHabit(admiral, habit, seen, matches, createChance("habits")));
const seen = (layOut, matches) => repeat(matches, () => ({ fleet: nameLayout(layOut()), shots: [] }));

describe("learning", () => {
  test("learns the rim in five matches", () => {
    expect(meanShots(onTheRim, 5, 40)).toBeLessThan(25);
  });

  test.each(Object.entries({ ...HABITS, ...UNSEEN_HABITS }))(
    "learns a habit in five matches: %s",
    (name, habit) => {
      // These two save only a few shots, so it takes more matches to see it.
      const slight = name === "all across" || name === "never touching";
      expect(meanShots(habit, 5, slight ? 400 : 30)).toBeLessThan(slight ? 42 : 38);
    },
  );

  test("knows a layout that is mirrored or turned after three matches", () => {
    expect(meanShots(mirrored, 3, 30)).toBeLessThan(28);
  });

  test("sees a layout in all seven other ways", () => {
    const layout = [["A1", "B1"], ["C2"]].map((cells) => berthOfShip(cells, 4));
    const images = mirrorImages(layout, 4).map((image) => image.map((ship) => nameCells(ship, 4)).join(" "));
    expect(images.sort()).toEqual([
      "A1,A2 B3",
      "A3,A4 B2",
      "A4,B4 C3",
      "C1,D1 B2",
      "C4,D4 B3",
      "D1,D2 C3",
      "D3,D4 C2",
    ]);
  });

  test("leans part of the way towards a mild habit", () => {
    const random = quickRandom(1);
    const onTheLeft = ({ left, right }) => left + right < 9;
    const habit = byPrior((berth) => (onTheLeft(berth) ? 3 : 1));
    const shares = repeat(60, () => {
      const { leaning } = recallHabits(CLASSIC, seen(habit(random), 5), false);
      return berthsOf(10, 3)
        .filter(onTheLeft)
        .reduce((total, berth) => total + leaning.chanceOf(berth), 0);
    });
    // Chance gives a half, and the habit three quarters.
    expect(mean(shares)).toBeGreaterThan(0.58);
    expect(mean(shares)).toBeLessThan(0.75);
  });

  test("takes the present match's wrecks and misses as more evidence of a mild habit", () => {
    const { leaning, reviseLeaning } = recallHabits(CLASSIC, seen(uniform(quickRandom(1)), 2), false);
    const [left, right] = [
      ["A6", "B6"],
      ["I6", "J6"],
    ].map((cells) => berthOfShip(cells, 10).id);
    const leftOverRight = (chances) => chances[left] / chances[right];
    const shiftAfter = (shots) =>
      leftOverRight(reviseLeaning(drawChart(CLASSIC, shots))[0]) / leftOverRight(leaning.ofLength(2));
    const wreck = [
      { cell: "A4", result: "hit" },
      { cell: "B4", result: "hit" },
      { cell: "C4", result: "sunk", ship: { name: "cruiser", cells: ["A4", "B4", "C4"] } },
    ];
    const misses = ["B2", "A3", "C3", "B4", "B8", "A9", "C9"].map((cell) => ({ cell, result: "miss" }));

    expect(shiftAfter([])).toBeCloseTo(1);
    expect(shiftAfter(wreck)).toBeGreaterThan(1.02);
    expect(shiftAfter(misses)).toBeLessThan(0.98);
  });

  test("loses little by looking for habits where there are none", () => {
    expect(meanShots(uniform, 20, 400)).toBeLessThan(45);
  });

  test("gives up a habit that the present match refutes", () => {
    const random = quickRandom(1);
    const anywhere = uniform(random);
    const cpu = admiral({ rules: CLASSIC, past: seen(onTheRim(random), 20), random });
    expect(mean(repeat(100, () => sinkFleet(cpu, nameLayout(anywhere()), CLASSIC).length))).toBeLessThan(52);
  });

  test("learns again when the list of matches has changed in place", () => {
    const random = quickRandom(2);
    const past = seen(uniform(random), 1);
    const shots = (matches) =>
      sinkFleet(admiral({ rules: CLASSIC, past: matches, random: quickRandom(3) }), fleet, CLASSIC);
    const fleet = nameLayout(onTheRim(random)());
    const before = shots(past);
    past.unshift(...seen(onTheRim(random), 10));
    expect(shots(past)).toEqual(shots(structuredClone(past)));
    expect(shots(past)).not.toEqual(before);
  });

  test("plays as hard does until it has seen a fleet, and hard never learns", () => {
    const fleet = nameLayout(uniform(quickRandom(1))());
    const shots = (level, past) =>
      sinkFleet(createCpu({ rules: CLASSIC, level, past, random: quickRandom(2) }), fleet, CLASSIC);
    expect(shots("admiral", [{ fleet: [], shots: [] }])).toEqual(shots("hard", [{ fleet, shots: [] }]));
  });
});

describe("hiding", () => {
  test("varies its layouts", () => {
    const cpu = admiral({ rules: CLASSIC, random: quickRandom(1) });
    const layouts = repeat(60, () => cpu.hide().flat());
    expect(new Set(layouts.map(String)).size).toBe(60);
    const cells = [...new Set(layouts.flat())];
    expect(cells.length).toBeGreaterThan(80);
    for (const cell of cells)
      expect(layouts.filter((layout) => layout.includes(cell)).length).toBeLessThan(36);
  });

  test("keeps away from where this opponent looks first", () => {
    const random = quickRandom(1);
    const topHalf = Array.from({ length: 50 }, (_, cell) => cellAtIndex(cell, 10));
    const past = seen(uniform(random), 5).map(({ fleet }) => ({ fleet, shots: topHalf }));
    const cells = repeat(20, () => admiral({ rules: CLASSIC, past, random }).hide()).flat(2);
    expect(mean(cells.map((cell) => Number(squareOf(cell).row >= 5)))).toBeGreaterThan(0.85);
  });
});
