// Times hints on each kind of board, in milliseconds.
import { quickRandom } from "../../engine/quick-random.ts";
import { hint } from "../../games/battleship/coach/hint.ts";
import { CLASSIC, LARGEST_BOARDS } from "./boards.ts";
import { mean, timed } from "./measures.ts";
import { playMatch, positionsOf, presetBoards } from "./positions.ts";

const MATCHES = ["easy", "hard", "easy", "hard"] as const;
const POSITIONS_A_MATCH = 20;

const boards = {
  ...Object.fromEntries(presetBoards(10)),
  "26 × 26, classic": { ...CLASSIC, size: 26 },
  "26 × 26, 100 ships": LARGEST_BOARDS["100 ships of 2 to 5"] ?? CLASSIC,
};
const random = quickRandom(1);
const rows = Object.entries(boards).map(([name, rules]) => {
  const positions = MATCHES.map((level) => playMatch(rules, level, random)).flatMap((shots) =>
    positionsOf(shots, POSITIONS_A_MATCH, random),
  );
  // The first match warms the code up.
  for (const shots of positions.slice(0, POSITIONS_A_MATCH)) hint(rules, shots);
  const times: number[] = [];
  for (const shots of positions) timed(times, () => hint(rules, shots));
  return [name, { mean: +mean(times).toFixed(2), most: +Math.max(...times).toFixed(2) }];
});
console.table(Object.fromEntries(rows));
