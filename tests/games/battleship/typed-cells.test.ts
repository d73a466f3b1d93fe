import { expect, test } from "vitest";
import { makeCell, parseCell } from "../../../games/battleship/model/cells.ts";
import { splitCells } from "../../../games/battleship/salvo.ts";

test.each([
  "A1 B2 C10",
  "a1,b2,c10",
  " a1 , b2; c10. ",
  "a 1 b 2 c 10",
  "a,1, b,2, c,10",
  "1A 2 b 10c",
  "a-1 b-2 c-10",
  "A1B2C10",
  "Ａ１，Ｂ２　Ｃ１０",
])("%j is three cells", (typed) => {
  expect(splitCells(typed).map((cell) => makeCell(parseCell(cell)))).toEqual(["A1", "B2", "C10"]);
});

test("what could be read in two ways, or in none, is left to be refused", () => {
  expect(splitCells("A1-A3")).toEqual(["A1-A3"]);
  expect(splitCells("1 A2 B")).toEqual(["1", "A2", "B"]);
  expect(splitCells("A1 2 3")).toEqual(["A1", "2", "3"]);
  expect(splitCells(" , ")).toEqual([]);
});
