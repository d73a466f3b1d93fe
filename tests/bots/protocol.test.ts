import { expect, test } from "vitest";
import { matchLine, readCells, readLayout, shotLine } from "../../bots/protocol.ts";
import { chanceOfGap, RunningMean } from "../../bots/statistics.ts";
import { PRESETS } from "../../games/battleship/model/fleet.ts";

test("the lines that a bot is sent", () => {
  const sunk = (...cells: string[]) => ({ cell: "B7", result: "sunk", ship: { name: "raft", cells } });
  expect(matchLine({ size: 10, touching: true, fleet: PRESETS.classic })).toBe("match 10 touching 5 4 3 3 2");
  expect(matchLine({ size: 9, touching: false, fleet: PRESETS.russian })).toBe(
    "match 9 apart 4 3 3 2 2 2 1 1 1 1",
  );
  expect(shotLine({ cell: "C3", result: "miss" }, false)).toBe("enemy C3 miss");
  expect(shotLine(sunk("B5", "B6", "B7"), true)).toBe("shot B7 sunk B5-B7");
  expect(shotLine(sunk("B7"), true)).toBe("shot B7 sunk B7");
});

test.each(["A1-A2 C1-D1 J10", "a2-a1   d1 - c1\tj10", "a 1-a 2, C1–D1; 10J", "A1-A2,C1-D1,J10-J10"])(
  "%j is a layout",
  (line) => expect(readLayout(line)).toEqual([["A1", "A2"], ["C1", "D1"], ["J10"]]),
);

test.each(["A1-B2", "A1-A2-A3", "A1-", "here you are", ","])("%j is not a layout", (line) => {
  expect(readLayout(line)).toBeUndefined();
});

test.each([
  ["b 7", 1, ["B7"]],
  ["b7,  c 8 9D", 3, ["B7", "C8", "D9"]],
  ["B7 C8", 1, undefined],
  ["B7", 2, undefined],
  ["B7 fire", 2, undefined],
])("%j as %i cells", (line, count, cells) => expect(readCells(line, count)).toEqual(cells));

test("the chance of a gap is that of the binomial's two tails", () => {
  expect(chanceOfGap(10, 0)).toBeCloseTo(2 / 1024, 10);
  expect(chanceOfGap(2, 8)).toBeCloseTo(112 / 1024, 10);
  expect(chanceOfGap(5, 5)).toBe(1);
  expect([chanceOfGap(60, 40) < 0.05, chanceOfGap(61, 39) < 0.05]).toEqual([false, true]);
  expect(chanceOfGap(50_310, 49_690)).toBeCloseTo(0.05, 2);
});

test("a sample gives no figure that it has too little for", () => {
  const sample = new RunningMean();
  expect(sample.mean).toBeNull();
  sample.add(1);
  expect(sample.standardError).toBeNull();
  for (const value of [3, 5, 7]) sample.add(value);
  expect([sample.mean, sample.standardError]).toEqual([4, expect.closeTo(Math.sqrt(20 / 3 / 4))]);
});
