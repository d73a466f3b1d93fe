import fc from "fast-check";
import { expect, test } from "vitest";
import { fleetOf, LARGEST_BOARDS } from "../../../../bench/cpu/boards.ts";
import { hideFleet, playSeries, sinkFleet } from "../../../../bench/cpu/play.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { LEVELS } from "../../../../games/battleship/model/options.ts";
import { checkFleet } from "../../../../games/battleship/placement/place.ts";
import { crammedRules } from "../tight-fleets.ts";

const loose = fc.record({
  size: fc.integer({ min: 2, max: 12 }),
  touching: fc.boolean(),
  fleet: fc
    .dictionary(fc.integer({ min: 1, max: 6 }).map(String), fc.integer({ min: 1, max: 3 }), { minKeys: 1 })
    .map(fleetOf),
});
const crammed = fc
  .tuple(fc.integer({ min: 4, max: 9 }), fc.boolean(), fc.integer({ min: 1, max: 3 }), fc.nat())
  .map(([size, touching, shortest, seed]) => crammedRules(size, touching, shortest, 4, quickRandom(seed)));
const playable = fc.oneof(loose, crammed).filter((rules) => !checkFleet(rules));

// The bots' referee throws on a layout that the rules refuse, and on a shot off the board or fired twice.
test.each(LEVELS)("%s hides and fires legally through a series on any board", (level) => {
  const player = (setup) => createCpu({ ...setup, level });
  fc.assert(
    fc.property(playable, fc.nat(), (rules, seed) => {
      expect(() => playSeries([player, player], rules, 3, quickRandom(seed))).not.toThrow();
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a shot depends neither on earlier calls nor on the order of the shots", () => {
  fc.assert(
    fc.property(playable, fc.constantFrom(...LEVELS), fc.nat(), (rules, level, seed) => {
      const random = quickRandom(seed);
      const hide = () => createCpu({ rules, level: "easy", random }).hide();
      const past = [hide(), hide()].map((fleet) => ({ fleet, shots: [] }));
      const aim = (shots, matches) =>
        createCpu({ rules, level, past: matches, random: quickRandom(1) }).aim(shots);
      const shots = sinkFleet({ aim: (shots) => aim(shots, past) }, hide(), rules);
      const half = shots.length >> 1;
      expect(aim(shots.slice(0, half).reverse(), structuredClone(past))).toBe(shots[half].cell);
    }),
    { seed: 2, numRuns: 25 },
  );
});

test.each(Object.entries(LARGEST_BOARDS))("the admiral finishes 26 × 26 with %s", (_, rules) => {
  const random = quickRandom(3);
  const fleet = hideFleet(createCpu({ rules, level: "admiral", random }), rules);
  const cpu = createCpu({ rules, level: "admiral", past: [{ fleet, shots: ["A1"] }], random });
  // It has seen this very layout, so it should hardly miss.
  expect(sinkFleet(cpu, fleet, rules).length).toBeLessThan(fleet.flat().length + 30);
});

test.each(["normal", "hard"])("%s takes over a board with more open hits than can be explained", (level) => {
  const rules = { size: 12, touching: true, fleet: fleetOf({ 5: 5, 4: 5, 3: 5, 2: 5 }) };
  const random = quickRandom(4);
  const [easy, cpu] = ["easy", level].map((level) => createCpu({ rules, level, random }));
  const shots = sinkFleet(
    { aim: (shots) => (shots.length < 60 ? easy : cpu).aim(shots) },
    easy.hide(),
    rules,
  );
  expect(shots.slice(60, 80).filter(({ result }) => result !== "miss").length).toBeGreaterThanOrEqual(14);
});
