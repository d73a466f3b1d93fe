import { expect, test } from "vitest";
import { CLASSIC, fleetOf } from "../../../../bench/cpu/boards.ts";
import { createCpu as density } from "../../../../bench/cpu/density.ts";
import { mean, playSalvoPairs, shotsAtRandomFleets } from "../../../../bench/cpu/measures.ts";
import { playSeries } from "../../../../bench/cpu/play.ts";
import { createChance } from "../../../../engine/chance.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";

const at = (level) => (setup) => createCpu({ ...setup, level });
const meanShots = (player, rules, matches) =>
  mean(shotsAtRandomFleets(player, rules, matches, createChance("levels")));

test("easy, normal and hard need fewer shots in turn", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((level) => meanShots(at(level), CLASSIC, 200));
  expect(easy).toBeGreaterThan(93);
  expect(normal).toBeLessThan(55);
  expect(hard).toBeLessThan(normal - 3);
});

test("hard is ahead of density where the hunt for ships of two cells decides", () => {
  const rules = { size: 8, touching: true, fleet: fleetOf({ 2: 3 }) };
  expect(meanShots(at("hard"), rules, 1000)).toBeLessThan(meanShots(density, rules, 1000));
});

test("the admiral wins most of a series against hard, and more against density", () => {
  expect(playSeries([at("admiral"), at("hard")], CLASSIC, 60, quickRandom(1))).toBeGreaterThan(0.55);
  expect(playSeries([at("admiral"), density], CLASSIC, 60, quickRandom(1))).toBeGreaterThan(0.75);
});

test("hard wins more matches of Salvo than a player that takes the densest cells", () => {
  expect(mean(playSalvoPairs(at("hard"), density, CLASSIC, 200, createChance("salvo")))).toBeGreaterThan(
    0.52,
  );
});
