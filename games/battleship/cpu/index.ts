import { cellsIn, cellsOf } from "../inference/berths.ts";
import { type Chart, countBerths, drawChart } from "../inference/chart.ts";
import { at, pickBest, zeros } from "../inference/numbers.ts";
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

/** How good a shot each cell is. */
type Appeal = (cell: number) => number;

/** The most appealing cells, best first. */
function bestCells({ unfired }: Chart, appeal: Appeal, count: number, random: () => number): number[] {
  const left = [...unfired];
  return zeros(count).flatMap(() => left.splice(left.indexOf(pickBest(left, appeal, random)), 1));
}

/** `easy`: any cell not yet fired at, but for those that the no-touch rule shows to be water. */
function anywhere(chart: Chart): Appeal {
  if (chart.margin === 0) return () => 0;
  const berthsOn = countBerths(chart, ({ hidden, wounded }) => hidden.concat(wounded));
  return (cell) => Math.sign(at(berthsOn, cell));
}

/** `normal`: tries the cells next to a hit, along a line first, and otherwise hunts on a checkerboard. */
function huntAndTarget(chart: Chart): Appeal {
  const { size, squadrons } = chart;
  const leads = followHits(chart);
  const berthsOn = countBerths(chart, ({ hidden }) => hidden);
  const longAfloat = squadrons.some(({ length }) => length > 1);
  const onCheckerboard = (cell: number): boolean => (Math.floor(cell / size) + (cell % size)) % 2 === 0;
  const hunt = (cell: number): number =>
    at(berthsOn, cell) && (longAfloat && onCheckerboard(cell) ? 0.5 : 0.25);
  return (cell) => at(leads, cell) || hunt(cell);
}

/** For each cell next to a hit, the most hits that one ship through both could account for. */
function followHits({ size, squadrons, hitLayer }: Chart): number[] {
  const leads = zeros(size * size);
  for (const berth of squadrons.flatMap(({ wounded }) => wounded)) {
    const hits = cellsIn(berth, hitLayer);
    for (const cell of cellsOf(berth)) {
      const besideHit = hits.includes(cell - berth.step) || hits.includes(cell + berth.step);
      if (besideHit) leads[cell] = Math.max(at(leads, cell), hits.length);
    }
  }
  return leads;
}
