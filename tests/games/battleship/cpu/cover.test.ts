import fc from "fast-check";
import { expect, test } from "vitest";
import {
  IN_EVERY_COVER,
  IN_NO_COVER,
  IN_SOME_COVER,
  rankByCover,
} from "../../../../games/battleship/cpu/cover.ts";
import { berthsOf } from "../../../../games/battleship/inference/berths.ts";

const SIZE = 3;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const EVERY_SET = Array.from({ length: 2 ** CELLS.length }, (_, bits) =>
  CELLS.filter((cell) => (bits >> cell) & 1),
);

test("ranks cells as a search through every set of shots does", () => {
  fc.assert(
    fc.property(fc.subarray(berthsOf(SIZE, 2)), (berths) => {
      const sure = EVERY_SET.filter((set) =>
        berths.every(({ first, last }) => set.includes(first) || set.includes(last)),
      );
      const fewest = Math.min(...sure.map(({ length }) => length));
      const covers = sure.filter(({ length }) => length === fewest);
      const ranks = CELLS.map((cell) => {
        if (covers.every((cover) => cover.includes(cell))) return IN_EVERY_COVER;
        return covers.some((cover) => cover.includes(cell)) ? IN_SOME_COVER : IN_NO_COVER;
      });
      expect(rankByCover(berths, SIZE)).toEqual(ranks);
    }),
    { seed: 1, numRuns: 200 },
  );
});
