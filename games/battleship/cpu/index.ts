import { type Chart, drawChart } from "../inference/chart.ts";
import { cellAtIndex } from "../model/cells.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";
import type { Level } from "../model/options.ts";
import type { PastMatch } from "../model/types.ts";
import { bestShot } from "./aim.ts";
import { recallHabits } from "./habits/learn.ts";
import { strangerPrior } from "./habits/people.ts";
import { priorFrom } from "./habits/prior.ts";
import { hideAtRandom, hideWithCare } from "./hide.ts";
import { planSalvo } from "./salvo.ts";
import { anywhere, bestCells, huntAndTarget } from "./simple.ts";

export interface CpuSetup {
  rules: BoardRules;
  level: Level;
  /** This opponent's fleets and shots in earlier matches, oldest first. */
  past?: PastMatch[];
  /** The opponent's present fleet was laid out by a person, and not by chance. */
  byHand?: boolean;
  /** A number in [0, 1). */
  random: () => number;
}

export interface Cpu {
  /** Each ship's cells. */
  hide(): string[][];
  /** The next cell to fire at, given the shots so far in any order. */
  aim(shots: Shot[]): string;
  /** So many different cells to fire at together, or all that are left if those are fewer. */
  salvo(shots: Shot[], count: number): string[];
}

export function createCpu({ rules, level, past = [], byHand = false, random }: CpuSetup): Cpu {
  function choose(chart: Chart, count: number): number[] {
    if (level === "easy") return bestCells(chart, anywhere(chart), count, random);
    if (level === "normal") return bestCells(chart, huntAndTarget(chart), count, random);
    const habits = level === "admiral" && recallHabits(rules, past, byHand);
    const prior = habits ? priorFrom(habits, chart) : strangerPrior(rules.size, byHand);
    return count === 1 ? [bestShot(chart, prior, random)] : planSalvo(chart, prior, count, random);
  }

  function salvo(shots: Shot[], count: number): string[] {
    const chart = drawChart(rules, shots);
    return choose(chart, Math.min(count, chart.unfired.length)).map((cell) => cellAtIndex(cell, rules.size));
  }

  return {
    hide: () => (level === "admiral" ? hideWithCare(rules, past, random) : hideAtRandom(rules, random)),
    aim: (shots) => salvo(shots, 1)[0] as string,
    salvo,
  };
}
