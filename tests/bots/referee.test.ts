import fc from "fast-check";
import { expect, test } from "vitest";
import { recordOf } from "../../bots/record.ts";
import { Bout, cellsOfBoard } from "../../bots/referee.ts";

const fleet = [
  { name: "raft", count: 2, size: 1 },
  { name: "boat", count: 1, size: 3 },
];
const cells = [...cellsOfBoard(5)];
const order = fc.shuffledSubarray(cells, { minLength: cells.length });
const variant = fc.constantFrom({}, { salvo: true }, { shootAgain: true }, { touching: false }, { first: 1 });

test("the arena's referee answers every shot as the server's does", () => {
  const agrees = fc.property(variant, fc.string(), fc.tuple(order, order), (options, seed, orders) => {
    const bout = new Bout({ size: 5, fleet, ...options }, seed);
    for (const seat of [0, 1]) bout.place(seat, "random");
    const shots = [];
    while (bout.winner === undefined) {
      const { turn, shotsDue } = bout;
      const { value } = bout.fire(orders[turn].slice(bout.shotsBy(turn)).slice(0, shotsDue));
      shots.push(...value.map((shot) => ({ ...shot, seat: turn })));
    }
    expect(recordOf(bout).events.filter(({ type }) => type === "shot")).toMatchObject(shots);
  });
  fc.assert(agrees, { seed: 1, numRuns: 200 });
});

test.each([
  [["A1", "a1", "B1"], "repeated_cell"],
  [["A1", "B1"], "wrong_salvo_size"],
  [["A1", "B1", "F1"], "off_board"],
])("the salvo %j is refused whole", (salvo, code) => {
  const bout = new Bout({ size: 5, fleet, salvo: true }, "seed");
  for (const seat of [0, 1]) bout.place(seat, "random");
  expect([bout.fire(salvo).refusal.code, bout.shotsBy(0)]).toEqual([code, 0]);
});
