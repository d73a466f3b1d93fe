import fc from "fast-check";
import { expect, test } from "vitest";
import { recordOf } from "../../bots/record.ts";
import { BotMatch, cellsOfBoard } from "../../bots/referee.ts";

const fleet = [
  { name: "raft", count: 2, size: 1 },
  { name: "boat", count: 1, size: 3 },
];
const cells = [...cellsOfBoard(5)];
const order = fc.shuffledSubarray(cells, { minLength: cells.length });
const variant = fc.constantFrom({}, { salvo: true }, { shootAgain: true }, { touching: false }, { first: 1 });

test("the arena's referee answers every shot as the server's does", () => {
  const agrees = fc.property(variant, fc.string(), fc.tuple(order, order), (options, seed, orders) => {
    const botMatch = new BotMatch({ size: 5, fleet, ...options }, seed);
    for (const seat of [0, 1]) botMatch.place(seat, "random");
    const shots = [];
    while (botMatch.winner === undefined) {
      const { turn, shotsDue } = botMatch;
      const { value } = botMatch.fire(orders[turn].slice(botMatch.shotsBy(turn)).slice(0, shotsDue));
      shots.push(...value.map((shot) => ({ ...shot, seat: turn })));
    }
    expect(recordOf(botMatch).events.filter(({ type }) => type === "shot")).toMatchObject(shots);
  });
  fc.assert(agrees, { seed: 1, numRuns: 200 });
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
