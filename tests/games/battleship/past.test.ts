import { expect, test } from "vitest";
import { createChance } from "../../../engine/chance.ts";
import { PRESETS } from "../../../games/battleship/model/fleet.ts";
import { isByHand, pastKey, pastMatchOf } from "../../../games/battleship/past.ts";
import { startMatch } from "./support.ts";

const MANUAL = { fleet: "classic", placement: "manual" };
const SHIPS = PRESETS.classic.map(({ name, size }, row) => ({
  name,
  cells: [..."ABCDE".slice(0, size)].map((column) => `${column}${row + 1}`),
}));

function seen(ships, ...moves) {
  const match = startMatch(MANUAL);
  for (const move of [{ type: "place", ships }, ...moves]) match.play(0, move);
  return pastMatchOf(match.terms.options, match.events, 0);
}

test("a match shows the player's own layout, but only the shots beside one left to chance", () => {
  const moves = [{ type: "fire", cell: "C4" }, { type: "resign" }];
  expect(seen(SHIPS, ...moves)).toEqual({ fleet: SHIPS.map(({ cells }) => cells), shots: ["C4"] });
  expect(seen(undefined, ...moves)).toEqual({ fleet: [], shots: ["C4"] });
});

test("a layout sent out of the fleet's order is the player's own under any seed, even on 2 × 2", () => {
  const fleet = ["yawl", "skiff"].map((name) => ({ name, count: 1, size: 2 }));
  const { options } = startMatch({ size: 2, fleet, placement: "manual" }).terms;
  const ships = [
    { name: "skiff", cells: ["A1", "B1"] },
    { name: "yawl", cells: ["A2", "B2"] },
  ];
  for (let seed = 0; seed < 50; seed++)
    expect(isByHand([...ships], 0, options, createChance(`${seed}`)), `seed ${seed}`).toBe(true);
});

test("a match shows nothing if it is cancelled, unfinished or empty", () => {
  expect(seen(SHIPS, { type: "cancel" })).toBeUndefined();
  expect(seen(SHIPS, { type: "fire", cell: "C4" })).toBeUndefined();
  expect(seen(undefined, { type: "resign" })).toBeUndefined();
});

test("the CPU fires at a random fleet alike however it was asked for or stored, and otherwise at a player's own", () => {
  function answers(match) {
    for (let row = 1; row <= 10; row++) match.fire(0, `A${row}`);
    return match.events.filter(({ type, seat }) => type === "shot" && seat === 1).map(({ cell }) => cell);
  }
  function placed(ships) {
    const match = startMatch(MANUAL);
    match.play(0, { type: "place", ships });
    return match;
  }
  const random = startMatch({ fleet: "classic" });
  const { ships } = random.view(0).boards[0];
  const expected = answers(random);
  expect(answers(placed(undefined))).toEqual(expected);
  expect(answers(placed(ships))).toEqual(expected);
  // The same cells, but not as the seed gives them.
  expect(answers(placed(ships.toReversed()))).not.toEqual(expected);
});

test("matches teach one another by size and lengths, whatever the ships are called", () => {
  const fleet = [2, 3, 5, 3, 4].map((size, index) => ({ name: `boat ${index}`, count: 1, size }));
  expect(pastKey({ size: 10, touching: true, fleet })).toBe("10: 5 4 3 3 2");
  expect(pastKey({ size: 9, touching: true, fleet: PRESETS.classic })).toBe("9: 5 4 3 3 2");
});
