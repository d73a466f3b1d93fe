import { cellAtIndex } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import { type Chart, drawChart } from "../inference/chart.ts";
import { NO_PREFERENCE } from "../inference/odds.ts";
import type { Shot } from "../marks.ts";
import type { Level } from "../options.ts";
import type { PastMatch } from "../types.ts";
import { bestShot } from "./aim.ts";
import { priorFrom } from "./habits/prior.ts";
import { recallHabits } from "./habits/recall.ts";
import { hideAtRandom, hideWithCare } from "./hide.ts";
import { huntAndTarget, randomShot } from "./simple.ts";

export interface CpuSetup {
  rules: BoardRules;
  level: Level;
  /** This opponent's fleets and shots in earlier matches, oldest first. */
  past?: PastMatch[];
  /** A number in [0, 1). */
  random: () => number;
}

export interface Cpu {
  /** Each ship's cells. */
  hide(): string[][];
  /** The next cell to fire at, given the shots so far in any order. */
  aim(shots: Shot[]): string;
}

export function createCpu({ rules, level, past = [], random }: CpuSetup): Cpu {
  const shooters: Record<Level, (chart: Chart) => number> = {
    easy: (chart) => randomShot(chart, random),
    normal: (chart) => huntAndTarget(chart, random),
    hard: (chart) => bestShot(chart, NO_PREFERENCE, random),
    admiral(chart) {
      const habits = recallHabits(rules, past);
      return bestShot(chart, habits ? priorFrom(habits, chart) : NO_PREFERENCE, random);
    },
  };
  return {
    hide: () => (level === "admiral" ? hideWithCare(rules, past, random) : hideAtRandom(rules, random)),
    aim: (shots) => cellAtIndex(shooters[level](drawChart(rules, shots)), rules.size),
  };
}
