import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { program } from "commander";
import { quickRandom } from "../../engine/quick-random.ts";
import { hint } from "../../games/battleship/coach/hint.ts";
import { CLASSIC, LARGEST_BOARDS } from "./boards.ts";
import { mean, timed } from "./measures.ts";
import { playMatch, positionsOf, presetBoards } from "./positions.ts";

const MATCHES = ["easy", "hard", "easy", "hard"] as const;
const POSITIONS_A_MATCH = 20;

const [folder = ""] = program
  .name("npx tsx bench/cpu/hint-time.ts")
  .description("Times hints beside those of version 1.0.0, on the same positions, in milliseconds.")
  .argument("<folder>", "a checkout of version 1.0.0")
  .parse().args;
const file = join(folder, "worker/games/battleship/coach/hint.ts");
const released: { hint: typeof hint } = await import(pathToFileURL(file).href).catch((error: Error) =>
  program.error(`Cannot load ${file}: ${error.message}`),
);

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
  for (const shots of positions.slice(0, POSITIONS_A_MATCH))
    for (const give of [hint, released.hint]) give(rules, shots);
  const [now, before]: [number[], number[]] = [[], []];
  for (const shots of positions) {
    timed(now, () => hint(rules, shots));
    timed(before, () => released.hint(rules, shots));
  }
  const figures = {
    mean: mean(now),
    most: Math.max(...now),
    "1.0.0": mean(before),
    ratio: mean(now) / mean(before),
  };
  return [name, Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, +value.toFixed(2)]))];
});
console.table(Object.fromEntries(rows));
