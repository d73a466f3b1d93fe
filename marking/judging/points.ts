// From verdicts to points. docs/marking.md states the same rule in words.

import type { Exercise, Task } from "../exercise.ts";
import type { Pair } from "./align.ts";
import { groupFaults } from "./faults.ts";
import type { AnswerKey, Verdict } from "./judge.ts";
import type { Slip } from "./slips.ts";

/** One thing to put right, and the cases that show it. */
export type Loss = { key: string; cost: number; verdicts: Verdict[] } & (
  | { kind: "fault" | "declaration" | "setNextInts" }
  | { kind: "slip"; shown: Map<Verdict, { pair: Pair; slip: Slip }> }
);

export interface Score {
  tasks: Map<Task, number>;
  losses: Loss[];
}

/** Of the exercise's points. */
export const SHARES = { fault: 1 / 10, declaration: 1 / 20 };
/** So many slips cost all of the wording's points. */
const MAX_SLIPS = 5;
const HUNDREDTH = 0.01;

export function score({ exercise, script }: AnswerKey, verdicts: Verdict[]): Score {
  const tasks = new Map(exercise.tasks.map((task) => [task, task.points]));
  const left = (task: Task): number => tasks.get(task) as number;
  /** Gives what it cost. Points are kept in hundredths, so that the notes' costs add up to the mark. */
  const lower = (task: Task, to: number): number => {
    const before = left(task);
    tasks.set(task, rounded(Math.max(0, to)));
    return before - left(task);
  };
  /** From the tasks that show it, starting with the one that has most left, and as far as they have points. */
  const charge = (points: number, shown: Verdict[]): number =>
    tasksOf(shown)
      .sort((a, b) => left(b) - left(a))
      .reduce((taken, task) => taken + lower(task, left(task) - (points - taken)), 0);

  const failed = verdicts.filter(({ fault }) => fault);
  const faults = groupFaults(failed, script).map((group): Loss => ({ ...group, kind: "fault", cost: 0 }));
  const passed = new Map(exercise.tasks.map((task) => [task, task.cases.length]));
  for (const loss of faults) {
    for (const { task } of loss.verdicts.map(({ trial }) => trial)) {
      const count = (passed.get(task) as number) - 1;
      passed.set(task, count);
      loss.cost += lower(task, Math.min((task.points * count) / task.cases.length, task.points - HUNDREDTH));
    }
  }
  if (faults[0]) faults[0].cost += charge(surchargeOf(exercise), failed);

  const declarations = lossOf("declaration", verdicts, ({ observed }) => observed.leniencies.length > 0);
  for (const loss of declarations) loss.cost = charge(exercise.points * SHARES.declaration, loss.verdicts);
  const slips = groupSlips(verdicts);
  for (const loss of slips.slice(0, MAX_SLIPS)) loss.cost = charge(slipCostOf(exercise), loss.verdicts);
  const leftIn = lossOf("setNextInts", verdicts, ({ observed }) => observed.setNextInts);
  return { tasks, losses: [...faults, ...declarations, ...slips, ...leftIn] };
}

/** What work that fails any case loses besides. It keeps a fault of logic under all the slips of wording. */
export function surchargeOf({ points, wording }: Exercise): number {
  return Math.max(points * SHARES.fault, wording);
}

/** Rounded down, lest all the slips together come to more than the wording's points. */
export function slipCostOf({ wording }: Exercise): number {
  return rounded(Math.floor(rounded(wording / MAX_SLIPS / HUNDREDTH)) * HUNDREDTH);
}

export function rounded(points: number): number {
  return Number(points.toFixed(2));
}

export function tasksOf(verdicts: Verdict[]): Task[] {
  return [...new Set(verdicts.map(({ trial }) => trial.task))];
}

function lossOf(
  kind: "declaration" | "setNextInts",
  all: Verdict[],
  shows: (one: Verdict) => boolean,
): Loss[] {
  const verdicts = all.filter(shows);
  return verdicts.length > 0 ? [{ kind, key: kind, cost: 0, verdicts }] : [];
}

function groupSlips(verdicts: Verdict[]): Loss[] {
  const byKey = new Map<string, Map<Verdict, { pair: Pair; slip: Slip }>>();
  for (const verdict of verdicts) {
    for (const pair of verdict.pairs) {
      for (const slip of pair.slips) {
        const shown = byKey.get(slip.key) ?? new Map();
        byKey.set(slip.key, shown.set(verdict, shown.get(verdict) ?? { pair, slip }));
      }
    }
  }
  return [...byKey].map(([key, shown]) => ({
    kind: "slip",
    key,
    cost: 0,
    verdicts: [...shown.keys()],
    shown,
  }));
}
