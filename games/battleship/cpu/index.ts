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
import { peoplePrior } from "./people.ts";
import { aimInTurn } from "./salvo.ts";
import { huntAndTarget, randomShot } from "./simple.ts";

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
  const stranger = byHand ? peoplePrior(rules.size) : NO_PREFERENCE;
  const shooters: Record<Level, (chart: Chart) => number> = {
    easy: (chart) => randomShot(chart, random),
    normal: (chart) => huntAndTarget(chart, random),
    hard: (chart) => bestShot(chart, stranger, random),
    admiral(chart) {
      const habits = recallHabits(rules, past);
      return bestShot(chart, habits ? priorFrom(habits, chart) : stranger, random);
    },
  };
  return {
    hide: () => (level === "admiral" ? hideWithCare(rules, past, random) : hideAtRandom(rules, random)),
    aim: (shots) => cellAtIndex(shooters[level](drawChart(rules, shots)), rules.size),
    salvo: (shots, count) =>
      aimInTurn(drawChart(rules, shots), count, shooters[level]).map((cell) => cellAtIndex(cell, rules.size)),
  };
}
