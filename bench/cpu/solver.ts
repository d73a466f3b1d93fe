import { hint } from "../../games/battleship/coach/hint.ts";
import { at } from "../../games/battleship/inference/numbers.ts";
import { indexOfCell } from "../../games/battleship/model/cells.ts";
import type { Hint } from "../../games/battleship/model/coach-schema.ts";
import type { BoardRules } from "../../games/battleship/model/fleet.ts";
import type { Shot } from "../../games/battleship/model/marks.ts";
import type { Mark, Position } from "../../games/battleship/solver/position.ts";
import { solve } from "../../games/battleship/solver/solve.ts";
import { mean, repeat, timed } from "./measures.ts";
import { playMatch, positionsOf, presetBoards } from "./positions.ts";
import type { Section } from "./sections.ts";
import { countedChances, drawnChances } from "./true-chances.ts";

/** With no more cells left than this, the layouts are counted. */
const MOST_UNFIRED_COUNTED = 42;
/** Elsewhere the truth is drawn, with a standard error of at most 0.005, which adds to the errors. */
const WORTH_OF_TRUTH = 10_000;
const MATCHES = 2;
const TIMINGS = 3;
const POSITIONS_A_MATCH = 8;
const LEVELS = ["easy", "hard"] as const;

/** What the shooter is told of a shot. */
export const TELLINGS = {
  ship: (shot: Shot): Shot => shot,
  cell: ({ cell, result }: Shot): Shot => ({ cell, result }),
  nothing: ({ cell, result }: Shot): Shot => ({ cell, result: result === "miss" ? "miss" : "hit" }),
};
export type Telling = keyof typeof TELLINGS;

export function positionAfter(rules: BoardRules, shots: Shot[], telling: Telling): Position {
  const marks = shots
    .map(TELLINGS[telling])
    .map(
      ({ cell, result, ship }): Mark => ({ result, cell: ship?.cells[0] ?? cell, end: ship?.cells.at(-1) }),
    );
  return { rules, announced: telling !== "nothing", marks };
}

export function worstError({ chances }: Hint, truth: number[], size: number): number {
  return Math.max(
    ...Object.entries(chances).map(([cell, chance]) => Math.abs(chance - at(truth, indexOfCell(cell, size)))),
  );
}

function truthAfter(rules: BoardRules, shots: Shot[], telling: Telling, random: () => number): number[] {
  const [told, announced] = [shots.map(TELLINGS[telling]), telling !== "nothing"];
  return rules.size ** 2 - shots.length <= MOST_UNFIRED_COUNTED
    ? countedChances(rules, told, announced)
    : drawnChances(rules, told, WORTH_OF_TRUTH, random, announced);
}

/** The best of a few times, since a busy machine only ever adds. */
function leastTime(call: () => unknown): number {
  const times: number[] = [];
  repeat(TIMINGS, () => timed(times, call));
  return Math.min(...times);
}

/** Each answer is timed in turn with the hint after the same shots, which is told every sunk ship. */
function measure(rules: BoardRules, positions: Shot[][], telling: Telling, random: () => number): string[] {
  const times: Record<"solver" | "hint", number[]> = { solver: [], hint: [] };
  const answers = positions.map((shots) => {
    const position = positionAfter(rules, shots, telling);
    times.hint.push(leastTime(() => hint(rules, shots)));
    times.solver.push(leastTime(() => solve(position)));
    const solution = solve(position);
    if (solution.state !== "open") throw new Error(`A position from a match was called ${solution.state}.`);
    return { shots, ...solution };
  });
  const errors = answers.map(({ shots, hint }) =>
    worstError(hint, truthAfter(rules, shots, telling, random), rules.size),
  );
  return [
    `${answers.length}`,
    `${answers.filter(({ inDoubt }) => inDoubt).length}`,
    `${answers.filter(({ hint }) => hint.rough).length}`,
    Math.max(...errors).toFixed(3),
    (mean(times.solver) / mean(times.hint)).toFixed(2),
  ];
}

function told(title: string, telling: Telling): Section {
  return {
    columns: [title, "Positions", "In doubt", "Rough", "Worst cell", "Time ÷ hint's"],
    *rows(bench) {
      for (const [name, rules] of presetBoards(10)) {
        const [play, truth] = [bench.chanceFor(name)("play"), bench.chanceFor(name)("truth")];
        const positions = Array.from({ length: bench.scaled(MATCHES) }, (_, match) =>
          playMatch(rules, LEVELS[match % 2] ?? "easy", play.random),
        ).flatMap((shots) => positionsOf(shots, POSITIONS_A_MATCH, play.random));
        yield [name, ...measure(rules, positions, telling, truth.random)];
      }
    },
  };
}

export const SOLVER_SECTIONS = {
  solver: told("The solver, told each sunk ship", "ship"),
  sinkings: told("The solver, told only the sinking cell", "cell"),
};
