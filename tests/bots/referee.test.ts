import fc from "fast-check";
import { expect, test } from "vitest";
import { fleetOf } from "../../bench/cpu/boards.ts";
import { recordOf } from "../../bots/record.ts";
import { BotMatch, cellsOfBoard } from "../../bots/referee.ts";
import { quickRandom } from "../../engine/quick-random.ts";
import { hideAtRandom } from "../../games/battleship/cpu/hide.ts";
import { boardRules, PRESET_NAMES } from "../../games/battleship/model/fleet.ts";
import { checkFleet } from "../../games/battleship/placement/place.ts";

const fleet = [
  { name: "raft", count: 2, size: 1 },
  { name: "boat", count: 1, size: 3 },
];

/** Every combination of variants that the rules allow: Salvo excludes shooting again. */
const VARIANTS = [{}, { salvo: true }, { shootAgain: true }].flatMap((turns) =>
  [true, false].flatMap((touching) => [0, 1].map((first) => ({ ...turns, touching, first }))),
);

const ownFleet = fc
  .dictionary(fc.integer({ min: 1, max: 6 }).map(String), fc.integer({ min: 1, max: 4 }), {
    minKeys: 1,
    maxKeys: 4,
  })
  .map(fleetOf);
const anyBoard = fc.oneof(
  { weight: 8, arbitrary: fc.record({ size: fc.integer({ min: 2, max: 9 }), fleet: ownFleet }) },
  {
    weight: 2,
    arbitrary: fc.record({ size: fc.integer({ min: 8, max: 12 }), fleet: fc.constantFrom(...PRESET_NAMES) }),
  },
  { weight: 1, arbitrary: fc.record({ size: fc.integer({ min: 13, max: 26 }), fleet: ownFleet }) },
);

/** Every cell once. A keen shot finds the ships sooner, so that some matches are close and some are routs. */
function firingOrder(botMatch: BotMatch, seat: number, random: () => number) {
  const ships = new Set(botMatch.fleetOf(1 - seat).flatMap(({ cells }) => cells));
  const keenness = 1 + 4 * random();
  return [...cellsOfBoard(botMatch.rules.size)]
    .map((cell) => ({ cell, rank: random() / (ships.has(cell) ? keenness : 1) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ cell }) => cell);
}

// `recordOf` throws if the server's referee would refuse a layout, a turn or a salvo's size, or name another winner.
test.each(VARIANTS)("the arena's referee answers every shot as the server's does, with %j", (variant) => {
  const playable = anyBoard
    .map((board) => ({ ...board, ...variant }))
    .filter((options) => !checkFleet(boardRules(options)));
  const agrees = fc.property(playable, fc.nat(), (options, seed) => {
    const random = quickRandom(seed);
    const botMatch = new BotMatch(options, `${seed}`);
    for (const seat of [0, 1]) {
      const layout = random() < 0.5 ? "random" : hideAtRandom(botMatch.rules, random);
      expect(botMatch.place(seat, layout).ok).toBe(true);
    }
    const orders = [0, 1].map((seat) => firingOrder(botMatch, seat, random));
    const shots = [];
    while (botMatch.winner === undefined) {
      const { turn, shotsDue } = botMatch;
      const { value } = botMatch.fire(orders[turn].splice(0, shotsDue));
      shots.push(...value.map((shot) => ({ ...shot, seat: turn })));
    }
    expect(recordOf(botMatch).events.filter(({ type }) => type === "shot")).toMatchObject(shots);
  });
  fc.assert(agrees, { seed: VARIANTS.indexOf(variant), numRuns: 30 });
});

test.each([
  [["A1", "a1", "B1"], "repeated_cell"],
  [["A1", "B1"], "wrong_salvo_size"],
  [["A1", "B1", "F1"], "off_board"],
])("the salvo %j is refused whole", (salvo, code) => {
  const botMatch = new BotMatch({ size: 5, fleet, salvo: true }, "seed");
  for (const seat of [0, 1]) botMatch.place(seat, "random");
  expect([botMatch.fire(salvo).refusal.code, botMatch.shotsBy(0)]).toEqual([code, 0]);
});
