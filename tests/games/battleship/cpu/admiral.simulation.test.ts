import { expect, test } from "vitest";
import { CLASSIC } from "../../../../bench/cpu/boards.ts";
import {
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
import { createCpu } from "../../../../games/battleship/cpu/index.ts";

const admiral = (setup) => createCpu({ ...setup, level: "admiral" });
const seen = (layOut, matches) => repeat(matches, () => ({ fleet: nameLayout(layOut()), shots: [] }));
const meanShots = (habit, seen, matches) =>
  mean(shotsAtHabit(admiral, habit, seen, matches, createChance("habits")));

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

test("loses little by looking for habits where there are none", () => {
  expect(meanShots(uniform, 20, 400)).toBeLessThan(45);
});

test("gives up a habit that the present match refutes", () => {
  const random = quickRandom(1);
  const anywhere = uniform(random);
  const cpu = admiral({ rules: CLASSIC, past: seen(onTheRim(random), 20), random });
  expect(mean(repeat(100, () => sinkFleet(cpu, nameLayout(anywhere()), CLASSIC).length))).toBeLessThan(52);
});

test("varies its layouts", () => {
  const cpu = admiral({ rules: CLASSIC, random: quickRandom(1) });
  const layouts = repeat(60, () => cpu.hide().flat());
  expect(new Set(layouts.map(String)).size).toBe(60);
  const cells = [...new Set(layouts.flat())];
  expect(cells.length).toBeGreaterThan(80);
  for (const cell of cells) expect(layouts.filter((layout) => layout.includes(cell)).length).toBeLessThan(36);
});
