import { cellAtIndex } from "../../games/battleship/cells.ts";
import { findLayout } from "../../games/battleship/coach/find-layout.ts";
import { hint } from "../../games/battleship/coach/hint.ts";
import { sampleLayouts } from "../../games/battleship/coach/sample-layouts.ts";
import { listChoices } from "../../games/battleship/coach/ships.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import type { BoardRules } from "../../games/battleship/fleet.ts";
import { drawChart } from "../../games/battleship/inference/chart.ts";
import { at, sum } from "../../games/battleship/inference/numbers.ts";
import type { Shot } from "../../games/battleship/marks.ts";
import type { Level } from "../../games/battleship/options.ts";
import { CLASSIC, FLOTA, LARGEST_BOARDS } from "./boards.ts";
import { mean, timed } from "./measures.ts";
import { sinkFleet } from "./play.ts";
import type { Section } from "./sections.ts";

/** These boards have too many layouts to count, so a far longer walk stands for the truth. */
const LONG_WALK = 400_000;
const POSITIONS_A_MATCH = 10;

function errorsAt(rules: BoardRules, shots: Shot[], random: () => number): number[] {
  const { chances, exact } = hint(rules, shots);
  const chart = drawChart(rules, shots);
  const layout = exact ? undefined : findLayout(chart, listChoices(chart), 10 * LONG_WALK, random);
  if (!layout) return [];
  const truth = sampleLayouts(chart, layout, LONG_WALK, random);
  return chart.unfired.map((cell) =>
    Math.abs((chances[cellAtIndex(cell, rules.size)] as number) - at(truth, cell)),
  );
}

function measure(name: string, rules: BoardRules, level: Level, random: () => number): string[] {
  const cpu = createCpu({ rules, level, random });
  const shots = sinkFleet(cpu, cpu.hide(), rules);
  const positions = shots.map((_, index) => shots.slice(0, index));
  const every = Math.ceil(positions.length / POSITIONS_A_MATCH);
  const errors = positions.flatMap((position, index) =>
    index % every ? [] : errorsAt(rules, position, random),
  );
  const times: number[] = [];
  for (const position of positions) timed(times, () => hint(rules, position));
  const figures = [mean(errors).toFixed(3), Math.max(...errors).toFixed(3)];
  return [`${name}, shots of ${level}`, ...figures, mean(times).toFixed(1), sum(times).toFixed(0)];
}

export const coach: Section = {
  columns: ["Hints that are not exact", "Error, mean", "Error, most", "ms a hint", "ms a seat"],
  *rows(arena) {
    const boards = {
      classic: CLASSIC,
      flota: FLOTA,
      "flota, no touching": { ...FLOTA, touching: false },
      "26 × 26, 100 ships": LARGEST_BOARDS["100 ships of 2 to 5"] as BoardRules,
    };
    for (const [name, rules] of Object.entries(boards)) {
      for (const level of ["hard", "easy"] as const)
        yield measure(name, rules, level, arena.chanceFor(name)(level).random);
    }
  },
};
