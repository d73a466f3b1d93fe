import { expect, test } from "vitest";
import { CLASSIC, fleetOf } from "../../../../bench/cpu/boards.ts";
import { sinkFleet } from "../../../../bench/cpu/play.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { createCpu } from "../../../../games/battleship/cpu/index.ts";
import { squareOf } from "../../../../games/battleship/model/cells.ts";
import { LEVELS } from "../../../../games/battleship/model/options.ts";

const BOARDS = [CLASSIC, { size: 5, touching: false, fleet: fleetOf({ 3: 1, 2: 1, 1: 2 }) }];

test.each(LEVELS)("a salvo of %s is so many new cells, or all that are left", (level) => {
  for (const rules of BOARDS) {
    const random = quickRandom(1);
    const easy = createCpu({ rules, level: "easy", random });
    const cpu = createCpu({ rules, level, past: [{ fleet: easy.hide(), shots: [] }], byHand: true, random });
    const shots = sinkFleet(easy, easy.hide(), rules);
    for (let fired = 0; fired < shots.length; fired += 3) {
      const before = shots.slice(0, fired);
      const salvo = cpu.salvo(before, 12);
      expect(salvo).toHaveLength(Math.min(12, rules.size ** 2 - fired));
      expect(new Set([...salvo, ...before.map(({ cell }) => cell)]).size).toBe(fired + salvo.length);
    }
  }
});

const salvoOf = (level, shots, count) =>
  createCpu({ rules: CLASSIC, level, random: quickRandom(1) }).salvo(shots, count);

test("hard spreads an opening salvo, with no two shots side by side", () => {
  const squares = salvoOf("hard", [], 5).map(squareOf);
  const sideBySide = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
  expect(squares.filter((a) => squares.some((b) => sideBySide(a, b)))).toEqual([]);
});

test.each(["normal", "hard"])(
  "%s fires at both ends of a line of hits, and hunts with shots to spare",
  (level) => {
    const shots = ["E5", "F5"].map((cell) => ({ cell, result: "hit" }));
    const salvo = salvoOf(level, shots, 12);
    expect(salvo.slice(0, 3)).toEqual(expect.arrayContaining(["D5", "G5"]));
    expect(salvo.some((cell) => !/^[EF][46]$|5$/.test(cell))).toBe(true);
  },
);
