import { expect, test } from "vitest";
import { playMatch, positionsOf } from "../../../bench/cpu/positions.ts";
import { positionAfter, TELLINGS, worstError } from "../../../bench/cpu/solver.ts";
import { countedChances } from "../../../bench/cpu/true-chances.ts";
import { quickRandom } from "../../../engine/quick-random.ts";
import { hint } from "../../../games/battleship/coach/hint.ts";
import { createCpu } from "../../../games/battleship/cpu/index.ts";
import { PRESETS } from "../../../games/battleship/model/fleet.ts";
import { readLengths, readQuery, writeQuery } from "../../../games/battleship/solver/address.ts";
import { readMark, spellMark } from "../../../games/battleship/solver/position.ts";
import { describeSolution, watersOf } from "../../../games/battleship/solver/report.ts";
import { solve } from "../../../games/battleship/solver/solve.ts";
import { LANGS } from "../../../words/language.ts";

const fleetOf = (...sizes: number[]) =>
  sizes.map((size, index) => ({ name: `ship ${index}`, count: 1, size }));
const CLASSIC = { size: 10, touching: true, fleet: PRESETS.classic };
const RESULTS = { o: "miss", x: "hit", "#": "sunk" };

/** Marks are written as `oA1 xB2 #B3 #C3-C5`. */
function position(marks: string, rules = CLASSIC, more = {}) {
  const read = (mark: string) => readMark(RESULTS[mark[0]], mark.slice(1), rules.size).value;
  return { rules, announced: true, marks: marks.split(" ").filter(Boolean).map(read), ...more };
}

const solved = (...args: Parameters<typeof position>) => solve(position(...args));

test.for(["ship", "cell", "nothing"] as const)(
  "told %s, the chances agree with an independent count",
  (telling) => {
    const random = quickRandom(3);
    let inDoubt = 0;
    for (const touching of [true, true, true, false]) {
      const rules = { size: 5, touching, fleet: fleetOf(3, 2, 2, 1) };
      for (const shots of positionsOf(playMatch(rules, "easy", random), 6, random)) {
        const solution = solve(positionAfter(rules, shots, telling));
        const truth = countedChances(rules, shots.map(TELLINGS[telling]), telling !== "nothing");
        expect(worstError(solution.hint, truth, 5)).toBeLessThan(solution.hint.exact ? 1e-9 : 0.05);
        inDoubt += Number(solution.inDoubt);
      }
    }
    expect(inDoubt > 0).toBe(telling !== "ship");
  },
);

test("told each ship, it gives a hint's chances and the shots of hard", () => {
  const shots = playMatch(CLASSIC, "hard", quickRandom(2)).slice(0, 25);
  const hard = () => createCpu({ rules: CLASSIC, level: "hard", random: quickRandom(1) });
  const told = positionAfter(CLASSIC, shots, "ship");
  expect(solve(told).hint).toEqual({
    ...hint(CLASSIC, shots).value,
    move: { type: "fire", cell: hard().aim(shots) },
  });
  expect(solve({ ...told, salvo: 4 }).hint.move).toEqual({ type: "salvo", cells: hard().salvo(shots, 4) });
});

test("a sinking with one reading is settled, and with two both are weighed", () => {
  expect(solved("xC3 #C4")).toMatchObject({
    inDoubt: false,
    wrecks: [{ name: "destroyer", cells: ["C3", "C4"] }],
  });
  const doubt = solved("xC3 xC4 #C5");
  expect(doubt).toMatchObject({ inDoubt: true, wrecks: [] });
  expect(doubt.hint.chances.C2).toBeGreaterThan(solved("#C3-C5").hint.chances.C2);
  expect(doubt.hint.chances.B3).toBeLessThan(solved("xC3 #C4-C5").hint.chances.B3);
  expect(solved("xC3 xC4 #C5 oB3 oD3 oC2").wrecks).toEqual([{ name: "", cells: ["C3", "C4", "C5"] }]);
});

test("a hit after a sinking is no part of that ship, unless it corrects an earlier mark", () => {
  expect(solved("xC3 #C4 xC5").wrecks[0].cells).toEqual(["C3", "C4"]);
  expect(solved("oC3 #C4 xC3").wrecks[0].cells).toEqual(["C3", "C4"]);
  expect(solved("xC3 xC4 #C3").wrecks[0].cells).toEqual(["C3", "C4"]);
});

test("a ship that is hit all over has sunk only where sinkings are not announced", () => {
  const marks = "oA3 oB1 oB2 xA1 xA2";
  expect(solved(marks).state).toBe("impossible");
  expect(solved(marks, CLASSIC, { announced: false }).wrecks[0].cells).toEqual(["A1", "A2"]);
});

test.for([
  ["oA2 oB1 xA1 oJ10 xE5", "A1"],
  ["xA1 oA2 oB1 oJ10", "B1"],
  ["#E5 xE5 oA1 #J1 oA2", "J1"],
  ["#A1-A2 #C1-C2", "C1-C2"],
  ["#A1-A6", "A1-A6"],
  ["#A1-A3 #A2-C2", "A2-C2"],
  ["oA2 #A1-A3", "A1-A3"],
  ["xA1 #A2 #A3 #A1-A3", "A3"],
])("%s is impossible since %s", ([marks, culprit]) => {
  const solution = solved(marks);
  expect(spellMark(solution.culprit)).toBe(culprit);
  for (const lang of LANGS)
    expect(describeSolution(position(marks), solution, lang).advice).toContain(culprit);
});

test("where sinkings are not announced, a lone hit may be a whole ship", () => {
  const { hint } = solved("oB1 xA1", { ...CLASSIC, fleet: PRESETS.flota }, { announced: false });
  expect(hint.exact).toBe(false);
  expect(hint.chances.A2).toBeLessThan(0.9);
});

test("a search that gives up is rough, and never impossible", () => {
  const rules = { size: 14, touching: true, fleet: [{ name: "boat", count: 40, size: 3 }] };
  const shots = playMatch(rules, "easy", quickRandom(1)).slice(0, 90);
  expect(solve(positionAfter(rules, shots, "nothing"))).toMatchObject({
    state: "open",
    hint: { rough: true },
  });
});

test("following it sinks a fleet, told only the sinking cells", () => {
  const rules = { size: 6, touching: true, fleet: fleetOf(3, 2, 2) };
  const ships = [
    ["B2", "B3", "B4"],
    ["C2", "C3"],
    ["B5", "C5"],
  ];
  const played = position("", rules);
  let solution = solve(played);
  for (; solution.state === "open"; solution = solve(played)) {
    const { cell } = solution.hint.move;
    expect(solution.hint.chances[cell]).toBeGreaterThan(0);
    const fired = [cell, ...played.marks.map((mark) => mark.cell)];
    const sinks = ships.find((ship) => ship.includes(cell))?.every((part) => fired.includes(part));
    played.marks.push({ cell, result: sinks === undefined ? "miss" : sinks ? "sunk" : "hit" });
  }
  expect(describeSolution(played, solution, "en").advice).toBe("The whole fleet is sunk.");
  expect(watersOf(played, solution).marks.join("").match(/[x#]/g)).toHaveLength(7);
});

test("a fleet that cannot fit blames no mark", () => {
  const crowded = position("oA1", { ...CLASSIC, size: 4 });
  expect(describeSolution(crowded, solve(crowded), "en").advice).toContain("cannot fit on a 4 × 4 board");
});

test("a position comes back whole from its address", () => {
  const rules = { size: 8, touching: false, fleet: readLengths("4, 3 3") };
  for (const kept of [position(""), position("oA1 xB2 #B3 #E1-G1", rules, { announced: false, salvo: 3 })])
    expect(readQuery(writeQuery(kept))).toEqual(kept);
});

test.for([
  "size=27",
  "fleet=constructor",
  "fleet=3_0",
  "touching=maybe",
  "shots=0",
  "marks=oA1_xK1",
  "marks=A1",
])("an address with %s is damaged", (part) =>
  expect(part).toContain(readQuery(`?start=solver&${part}`).damaged),
);
