import { describe, expect, test } from "vitest";
import { CLASSIC } from "../../../../bench/cpu/boards.ts";
import { byPrior, nameLayout, onTheRim, uniform } from "../../../../bench/cpu/habits.ts";
import { mean, repeat } from "../../../../bench/cpu/measures.ts";
import { sinkFleet } from "../../../../bench/cpu/play.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { recallHabits } from "../../../../games/battleship/cpu/habits/learn.ts";
import { mirrorImages } from "../../../../games/battleship/cpu/habits/reused-layouts.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { berthOfShip, berthsOf, nameCells } from "../../../../games/battleship/inference/berths.ts";
import { drawChart } from "../../../../games/battleship/inference/chart.ts";
import { cellAtIndex, squareOf } from "../../../../games/battleship/model/cells.ts";

const admiral = (setup) => createCpu({ ...setup, level: "admiral" });
const seen = (layOut, matches) => repeat(matches, () => ({ fleet: nameLayout(layOut()), shots: [] }));

describe("learning", () => {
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
  test("keeps away from where this opponent looks first", () => {
    const random = quickRandom(1);
    const topHalf = Array.from({ length: 50 }, (_, cell) => cellAtIndex(cell, 10));
    const past = seen(uniform(random), 5).map(({ fleet }) => ({ fleet, shots: topHalf }));
    const cells = repeat(20, () => admiral({ rules: CLASSIC, past, random }).hide()).flat(2);
    expect(mean(cells.map((cell) => Number(squareOf(cell).row >= 5)))).toBeGreaterThan(0.85);
  });
});
