import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../games/battleship/model/options.ts";
import { GAMES } from "../../../games/registry.ts";
import { verifyRecord } from "../../../games/verify.ts";
import { accepted, checkOptions, refused, startMatch } from "../test-match.ts";

const SHIPS = [
  { name: "boat", cells: ["A1", "B1"] },
  { name: "buoy", cells: ["C3"] },
];
const SMALL = { size: 3, fleet: SHIPS.map(({ name, cells }) => ({ name, count: 1, size: cells.length })) };

const salvo = (cells) => ({ type: "salvo", cells: cells.split(",") });
const told = (events) =>
  events.map(({ type, cell, result }) => (type === "shot" ? `${cell} ${result}` : type));

function duel(options) {
  const match = startMatch("battleship", {
    ...SMALL,
    opponent: "friend",
    placement: "manual",
    salvo: true,
    ...options,
  });
  for (const seat of [0, 1]) match.play({ type: "join" }, seat);
  for (const seat of [0, 1]) match.play({ type: "place", ships: SHIPS }, seat);
  return match;
}

describe("a salvo", () => {
  test("has a shot for each ship afloat, in the order sent, up to the one that wins", () => {
    const match = duel();
    expect(told(match.play(salvo("b 1,1A")))).toEqual(["B1 hit", "A1 sunk"]);
    expect(told(match.play(salvo("A2"), 1))).toEqual(["A2 miss"]);
    expect(told(match.play(salvo("C3,B2")))).toEqual(["C3 sunk", "ended"]);
    const record = match.record();
    expect(record.moves.at(-1).move).toEqual(salvo("C3,B2"));
    expect(verifyRecord(JSON.stringify(record))).toMatchObject({
      ok: true,
      value: { format: 2, result: { winner: 0 } },
    });
  });

  test("is every cell left, if those are fewer", () => {
    const match = duel();
    for (const cells of ["A2,A3", "B2,B3", "C1,C2"])
      for (const seat of [0, 1]) match.play(salvo(cells), seat);
    match.play(salvo("A1,C3"));
    match.play({ type: "timeout" }, 1);
    expect(refused(match.attempt(salvo("B1,B1"))).code).toBe("repeated_cell");
    expect(told(match.play(salvo("B1")))).toEqual(["B1 sunk", "ended"]);
  });

  test.each([
    ["A3", "wrong_salvo_size", "takes 2 shots, not 1"],
    ["A3,B3,C1", "wrong_salvo_size", "takes 2 shots, not 3"],
    ["A3,a 3", "repeated_cell", "A3"],
    ["A3,D1", "off_board", "D1"],
    ["A3,A2", "already_fired", "A2"],
    ["A3,x", "not_a_cell", '"x"'],
  ])("of %s is refused whole, saying why", (cells, code, why) => {
    const match = duel();
    for (const seat of [0, 1]) match.play(salvo("A2,B2"), seat);
    const before = structuredClone(match.view);
    expect(refused(match.attempt(salvo(cells)))).toMatchObject({
      code,
      detail: { en: expect.stringContaining(why) },
    });
    expect([match.view, match.turn]).toEqual([before, 0]);
  });

  test("and a single shot each belong to their own kind of match", () => {
    expect(refused(duel().attempt({ type: "fire", cell: "A1" })).code).toBe("salvo_required");
    expect(refused(duel({ salvo: false }).attempt(salvo("A1,A2"))).code).toBe("no_salvos");
  });
});

test("the option is absent unless it is on, and does not go with shootAgain", () => {
  expect(accepted(checkOptions(GAMES.battleship, { salvo: false }))).not.toHaveProperty("salvo");
  expect(refused(checkOptions(GAMES.battleship, { salvo: true, shootAgain: true })).status).toBe(400);
});

test.each(LEVELS)("%s plays it to the end against the hints, which the review finds perfect", (level) => {
  const match = startMatch("battleship", { size: 7, fleet: "classic", level, salvo: true });
  while (!match.result) match.play(accepted(match.hint()).move);
  expect(verifyRecord(JSON.stringify(match.record())).ok).toBe(true);
  const [{ shots, accuracy }] = match.review().seats;
  expect(shots.map(({ cell }) => cell)).toEqual(shots.map(({ best }) => best.cell));
  expect(accuracy).toBe(1);
});

test("the review finds the best salvo best in any order", () => {
  const match = startMatch("battleship", { fleet: "classic", salvo: true });
  match.play({ type: "salvo", cells: accepted(match.hint()).move.cells.toReversed() });
  match.play({ type: "resign" });
  const [{ shots }] = match.review().seats;
  expect(shots).toHaveLength(5);
  expect(shots.map(({ best }) => best.cell)).toEqual(shots.map(({ cell }) => cell));
});
