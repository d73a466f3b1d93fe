import { expect, test } from "vitest";
import { shortOfCertain } from "../../engine/certainty.ts";

test.each([
  [0, 0, 0],
  [1, 0, 1],
  [0.1 + 0.2 + 0.7 - 2 ** -53, 1, 1],
  [0.344, 0, 0.344],
  [0.004, 0, 0.01],
  [0.996, 0, 0.99],
  [0.004, 1, 0.004],
  [0.0004, 1, 0.001],
  [0.9996, 1, 0.999],
])("%d, for a percentage with %d decimals, is %d", (chance, decimals, shown) => {
  expect(shortOfCertain(chance, decimals)).toBe(shown);
});
