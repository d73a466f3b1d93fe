import { expect, test } from "vitest";
import { fleetOf } from "../../../../bench/cpu/boards.ts";
import { standardError } from "../../../../bench/cpu/measures.ts";
import { hideFleet, playSalvo, playSeries, sinkFleet } from "../../../../bench/cpu/play.ts";

const rules = { size: 3, touching: true, fleet: fleetOf({ 2: 1 }) };
const fleet = [["A1", "B1"]];

test.each([
  ["C3", "aim gave C3 twice"],
  ["D1", "not on the board"],
  [undefined, "not on the board"],
])("a bot that keeps aiming at %s is stopped", (cell, message) => {
  expect(() => sinkFleet({ aim: () => cell }, fleet, rules)).toThrow(message);
});

test.each([
  [[["A1"]], "ships of 1 cells, not 2"],
  [[["A1", "B2"]], "refused"],
])("a bot that hides at %j is stopped", (layout, message) => {
  expect(() => hideFleet({ hide: () => layout }, rules)).toThrow(message);
});

test.each([[["C3"]], [["A1", "B1"]], [["D1"]]])("a bot whose every salvo is %j is stopped", (cells) => {
  const cpu = { salvo: () => cells };
  expect(() => playSalvo([cpu, cpu], [fleet, fleet], rules)).toThrow(`salvo gave ${cells.join(" ")}: `);
});

test("equal bots win in turn, and see only the shots that were fired", () => {
  const pasts = [];
  const player = ({ past }) => {
    pasts.push(past);
    return { hide: () => fleet, aim: (shots) => fleet[0][shots.length] };
  };
  expect(playSeries([player, player], rules, 4, Math.random)).toBe(0.5);
  expect(pasts[4].map(({ shots }) => shots)).toEqual([["A1"], ["A1", "B1"]]);
  expect(pasts[5].map(({ shots }) => shots)).toEqual([["A1", "B1"], ["A1"]]);
});

test("the standard error is that of a sample", () => {
  expect(standardError([1, 3, 5, 7])).toBeCloseTo(Math.sqrt(20 / 3 / 4));
});
