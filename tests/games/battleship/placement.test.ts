import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sha256Hex } from "../../../engine/chance.ts";
import { quickRandom } from "../../../engine/quick-random.ts";
import { PRESETS } from "../../../games/battleship/model/fleet.ts";
import { checkLayout } from "../../../games/battleship/placement/layout.ts";
import { checkFleet, checkFleetInSteps, placeFleet } from "../../../games/battleship/placement/place.ts";
import { tightFleets } from "../../support/full-boards.ts";
import { crammedRules, fleetOf } from "./tight-fleets.ts";

/** Checked here from the rules' own words, not by the code under test. */
function expectLegal({ size, touching, fleet }, ships) {
  expect(ships.map(({ name, cells }) => [name, cells.length])).toEqual(
    fleet.flatMap((kind) => Array(kind.count).fill([kind.name, kind.size])),
  );
  const points = ships.flatMap(({ cells }, ship) =>
    cells.map((cell, step) => ({ ship, step, x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1 })),
  );
  expect(points.filter(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) >= size)).toEqual([]);
  const illegal = (a, b) => {
    const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    if (a.ship === b.ship) return dx * dy > 0 || dx + dy !== Math.abs(a.step - b.step);
    return Math.max(dx, dy) <= (touching ? 0 : 1);
  };
  expect(points.filter((a) => points.some((b) => illegal(a, b)))).toEqual([]);
}

test.each([
  ["flota", 10, true, PRESETS.flota],
  ["flota without touching", 10, false, PRESETS.flota],
  ["russian without touching", 10, false, PRESETS.russian],
  ["a full 2 × 2", 2, true, fleetOf([[4, 1]])],
  ["a board full of one size", 10, true, fleetOf([[20, 5]])],
  [
    "a board full of two sizes",
    7,
    true,
    fleetOf([
      [7, 4],
      [7, 3],
    ]),
  ],
  ["a pinwheel", 5, true, fleetOf([[8, 3]])],
  ["rows with water between", 9, false, fleetOf([[5, 9]])],
  ["rows with water between on the largest board", 26, false, fleetOf([[13, 26]])],
  ["rows of two ships", 25, false, fleetOf([[26, 12]])],
  ["the largest board, full", 26, true, fleetOf([[52, 13]])],
  ["a lattice of buoys", 19, false, fleetOf([[100, 1]])],
])("places %s", (_, size, touching, fleet) => {
  const rules = { size, touching, fleet };
  expect(checkFleet(rules)).toBeUndefined();
  for (let seed = 0; seed < 5; seed++) expectLegal(rules, placeFleet(rules, quickRandom(seed)).value);
});

test("places any fleet that crams a board", () => {
  const shape = [fc.integer({ min: 2, max: 12 }), fc.boolean(), fc.integer({ min: 1, max: 3 }), fc.nat()];
  fc.assert(
    fc.property(...shape, (size, touching, shortest, seed) => {
      const rules = crammedRules(
        size,
        touching,
        Math.min(shortest, size),
        Math.min(size, 6),
        quickRandom(seed),
      );
      const ships = placeFleet(rules, quickRandom(seed + 1)).value;
      expectLegal(rules, ships);
      expect(checkLayout(rules, ships).value).toEqual(ships);
    }),
    { seed: 2, numRuns: 200 },
  );
});

test.each([
  ["a ship longer than the board", 4, true, [[1, 5]]],
  ["more cells than the board", 3, true, [[10, 1]]],
  ["25 ships of 4 on 100 cells", 10, true, [[25, 4]]],
  ["one buoy too many", 10, false, [[26, 1]]],
  [
    "what only a search can rule out",
    5,
    true,
    [
      [3, 5],
      [3, 3],
    ],
  ],
])("says that %s cannot fit", (_, size, touching, kinds) => {
  const rules = { size, touching, fleet: fleetOf(kinds) };
  expect(checkFleet(rules).refusal.code).toBe("fleet_does_not_fit");
  expect(placeFleet(rules, quickRandom(0)).refusal.code).toBe("fleet_does_not_fit");
});

test("says so when the search gives up", () => {
  const { refusal } = checkFleet({ size: 26, touching: true, fleet: fleetOf([[96, 7]]) });
  expect(refusal.code).toBe("fleet_not_placed");
  expect(refusal.detail.en).toContain("gave up");
});

test("every layout of a roomy board is equally likely", () => {
  // A 3 and a 2 on 3 × 3 have 36 layouts. With a centre 3 there are 4 places for the 2, else 7.
  const rules = {
    size: 3,
    touching: true,
    fleet: fleetOf([
      [1, 3],
      [1, 2],
    ]),
  };
  const random = quickRandom(3);
  const counts = new Map();
  for (let draw = 0; draw < 36_000; draw++) {
    const layout = JSON.stringify(placeFleet(rules, random).value);
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  expect(counts.size).toBe(36);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

describe("a player's layout", () => {
  const rules = {
    size: 5,
    touching: false,
    fleet: fleetOf([
      [1, 3],
      [1, 1],
    ]),
  };
  const layout = (three, one) => [
    { name: "ship 3", cells: three.split(" ") },
    { name: "ship 1", cells: [one] },
  ];

  test("is tidied", () => {
    expect(checkLayout(rules, layout("a3 1A a,2", "e5")).value).toEqual(layout("A1 A2 A3", "E5"));
  });

  test.each([
    ["ship_not_straight", layout("A1 A2 B2", "E5")],
    ["ship_not_straight", layout("A1 A2 A4", "E5")],
    ["ship_not_straight", layout("A1 A1 A2", "E5")],
    ["off_board", layout("A4 A5 A6", "E5")],
    ["not_a_cell", layout("A1 A2 ?", "E5")],
    ["ships_overlap", layout("A1 A2 A3", "A2")],
    ["ships_touch", layout("A1 A2 A3", "B4")],
    ["wrong_fleet", layout("A1 A2", "E5")],
    ["wrong_fleet", layout("A1 A2 A3", "E5").slice(1)],
    ["wrong_fleet", []],
  ])("is refused with %s (%#)", (code, ships) => {
    expect(checkLayout(rules, ships).refusal.code).toBe(code);
  });
});

// Stored matches replay their placements, so these digests are match format 1's and never change.
test.each([
  [5, 300, "faf1897d75a30a61"],
  [7, 200, "43bb546e110f5787"],
  [9, 100, "2b1e98d5126a55ec"],
  [13, 30, "11340cc71ceb1e11"],
  [26, 10, "92837d792a98be3f"],
])("tight fleets on a board of %i are refused and placed as stored matches need", (size, count, digest) => {
  const outcomes = tightFleets(count, size).map((rules, seed) => {
    const placed = placeFleet(rules, quickRandom(seed));
    return [checkFleet(rules)?.refusal.code, placed.value ?? placed.refusal.code];
  });
  expect(sha256Hex(JSON.stringify(outcomes)).slice(0, 16)).toBe(digest);
});

test("a long check comes in steps, between which other fleets can be checked, and is not repeated", () => {
  const hopeless = { size: 26, touching: true, fleet: fleetOf([[96, 7]]) };
  const roomy = { size: 10, touching: true, fleet: PRESETS.flota };
  checkFleet(roomy);
  let steps = 0;
  for (const _ of checkFleetInSteps(hopeless)) {
    steps++;
    expect(checkFleet(roomy)).toBeUndefined();
  }
  expect(steps).toBe(30);
  expect(checkFleetInSteps(hopeless).next()).toMatchObject({
    done: true,
    value: { refusal: { code: "fleet_not_placed" } },
  });
});
