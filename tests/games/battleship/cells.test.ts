import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAtIndex, indexOfCell, makeCell, parseCell } from "../../../games/battleship/model/cells.ts";
import { readCell } from "../../../games/battleship/model/target.ts";

test.each(["B7", "b7", "B 7", "b,7", "7B", "7 b", " b-7 ", "B07", "b7\r", "b\u00a07", "Ｂ７", "b, 7"])(
  "%j is B7",
  (typed) => expect(parseCell(typed)).toEqual({ column: 1, row: 6 }),
);

test.each(["", "B", "7", "BB7", "B7B", "2,7", "Ñ7", "B7 C8", "B1000"])("%j is no cell", (typed) => {
  expect(readCell(typed, 10).refusal.code).toBe("not_a_cell");
});

test.each(["K1", "A11", "A0"])("%s is off a 10 × 10 board", (typed) => {
  expect(readCell(typed, 10).refusal.detail.en).toBe(`${typed} is off the board, which runs from A1 to J10.`);
});

test("A1 is top left and J1 top right", () => {
  expect([0, 9, 10, 99].map((index) => cellAtIndex(index, 10))).toEqual(["A1", "J1", "A2", "J10"]);
  expect(indexOfCell("Z26", 26)).toBe(675);
});

test("whatever is typed, a cell that is read reads back the same", () => {
  const typed = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[a-zA-Z\d ,]{1,5}$/));
  fc.assert(
    fc.property(typed, (text) => {
      const cell = readCell(text, 26);
      if (cell.ok) expect(makeCell(parseCell(cell.value))).toBe(cell.value);
      else expect(["not_a_cell", "off_board"]).toContain(cell.refusal.code);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
