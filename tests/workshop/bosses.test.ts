import { expect, test } from "vitest";
import { chooseTip, nextBoss } from "../../web/bots/bosses.ts";

test("the next boss is the one above the highest beaten", () => {
  expect([[], ["easy"], ["density", "easy"], ["admiral"]].map(nextBoss)).toEqual([
    "easy",
    "normal",
    "hard",
    "admiral",
  ]);
});

test.for([
  [88, "easy", true, "target"],
  [81, "normal", false, "parity"],
  [55, "normal", false, "count"],
  [45, "normal", true, "hide"],
  [45, "hard", true, "vary"],
  [45, "admiral", false, "learn"],
  [45, "admiral", true, "done"],
])("%i shots against %s, beaten %s, get the tip %s", ([shots, boss, isBeaten, tip]) => {
  expect(chooseTip(shots, boss, isBeaten)).toBe(tip);
});
