import { expect, test } from "vitest";
import {
  clockUntil,
  decimal,
  formatClock,
  localDecimal,
  outOfHundred,
  percent,
  signed,
} from "../../words/numbers.ts";
import { plural } from "../../words/plural.ts";

test.each([
  [0, 0, "0"],
  [1, 0, "100"],
  [0.1 + 0.2 + 0.7 - 2 ** -53, 1, "100"],
  [0.344, 0, "34"],
  [0.004, 0, "1"],
  [0.996, 0, "99"],
  [0.004, 1, "0.4"],
  [0.0004, 1, "0.1"],
  [0.9996, 1, "99.9"],
])("a chance of %d, with at most %d decimals, is %s out of 100", (chance, decimals, shown) => {
  expect(outOfHundred(chance, decimals)).toBe(shown);
});

test("a game's figures have a point in every language, and a report's have the language's mark", () => {
  expect([decimal(7.5), decimal(4), decimal(1234.567, 2)]).toEqual(["7.5", "4", "1234.57"]);
  expect([percent(0.255, "en"), percent(0.255, "ca")]).toEqual(["25.5%", "25.5\u00a0%"]);
  expect([localDecimal(7.25, "es"), localDecimal(7, "en", 1)]).toEqual(["7,25", "7.0"]);
});

test("what rounds to nothing has no sign", () => {
  expect([1.26, 0.04, -0.04, -2].map(signed)).toEqual(["+1.3", "0", "0", "-2"]);
});

test("a clock grows as it needs to, rounds up and stops at zero", () => {
  expect([5, 600, 3661, 604_799].map(formatClock)).toEqual(["0:05", "10:00", "1:01:01", "6 d 23:59:59"]);
  const time = new Date(10_000).toISOString();
  expect([clockUntil(time, 500), clockUntil(time, 20_000)]).toEqual(["0:10", "0:00"]);
});

test.each(["en", "es", "ca"] as const)("in %s, only one takes the singular", (lang) => {
  const forms = [0, 0.5, 1, 1.5, 2, 1_000_000].map((count) => plural(lang, count, "# pt", "# pts"));
  expect(forms).toEqual(["0 pts", "0.5 pts", "1 pt", "1.5 pts", "2 pts", "1000000 pts"]);
});
