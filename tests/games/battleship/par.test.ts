import { expect, test } from "vitest";
import { finish } from "../../../engine/steps.ts";
import { parShots } from "../../../games/battleship/par.ts";

test("a full board takes every cell, and one small ship half of them", () => {
  expect(finish(parShots({ size: 2, touching: true, lengths: [2, 1, 1] }))).toBe(4);
  expect(Math.abs(finish(parShots({ size: 3, touching: true, lengths: [1] })) - 5)).toBeLessThan(0.5);
});

test("a fleet that cannot be placed has none", () => {
  expect(finish(parShots({ size: 2, touching: false, lengths: [1, 1] }))).toBeUndefined();
});
