import { expect, test } from "vitest";
import { CLASSIC, fleetOf } from "../../../../bench/cpu/boards.ts";
import { byPrior } from "../../../../bench/cpu/habits.ts";
import { repeat } from "../../../../bench/cpu/measures.ts";
import { SHIPS_SEEN } from "../../../../bench/cpu/people.ts";
import { sinkFleet } from "../../../../bench/cpu/play.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { strangerPrior } from "../../../../games/battleship/cpu/habits/people.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { berthsOf, spread } from "../../../../games/battleship/inference/berths.ts";
import { sum, zeros } from "../../../../games/battleship/inference/numbers.ts";

test("fleets drawn by the prior fill every cell about as often as people's did", () => {
  const drawn = zeros(100);
  for (const ship of repeat(20_000, byPrior(strangerPrior(10, true))(quickRandom(1))).flat())
    spread(ship, 1, drawn);
  const scale = sum(SHIPS_SEEN) / sum(drawn);
  const errors = drawn.map((ships, cell) => Math.abs((scale * ships) / SHIPS_SEEN[cell] - 1));
  expect(Math.max(...errors)).toBeLessThan(0.12);
  expect(sum(errors) / 100).toBeLessThan(0.035);
});

test.each([
  [5, 1],
  [7, 3],
  [26, 2],
  [26, 26],
])(
  "on %i squared, a ship of %i is expected in a corner more than in the centre, within bounds",
  (size, length) => {
    const berths = berthsOf(size, length);
    const central = berths.find(({ top, left }) => top === size >> 1 && left === (size - length) >> 1);
    const prior = strangerPrior(size, true);
    expect(prior(berths[0]) / prior(central)).toBeGreaterThan(1.1);
    expect(prior(berths[0]) / prior(central)).toBeLessThan(6);
  },
);

test.each(["hard", "admiral"])("%s finds a person's ship in a corner sooner", (level) => {
  const rules = { ...CLASSIC, fleet: fleetOf({ 3: 1 }) };
  function shots(byHand) {
    const cpu = createCpu({ rules, level, byHand, random: quickRandom(1) });
    return sum(repeat(10, () => sinkFleet(cpu, [["A1", "A2", "A3"]], rules).length));
  }
  expect(shots(true)).toBeLessThan(0.8 * shots(false));
});
