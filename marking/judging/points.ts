// From verdicts to points. docs/marking.md states the same rule in words.

import type { Exercise, Task } from "../exercise.ts";
import type { Pair } from "./align.ts";
import type { AnswerKey, Fault, Verdict } from "./judge.ts";
import type { Script } from "./script.ts";
import type { Slip } from "./slips.ts";
import { formOf, numbersOf, wordsOf } from "./text.ts";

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
export const MAX_SLIPS = 5;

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
  const faults = groupFaults(failed, script);
  const passed = new Map(exercise.tasks.map((task) => [task, task.cases.length]));
  for (const loss of faults) {
    for (const { task } of loss.verdicts.map(({ trial }) => trial)) {
      const count = (passed.get(task) as number) - 1;
      passed.set(task, count);
      loss.cost += lower(task, (task.points * count) / task.cases.length);
    }
  }
  if (faults[0]) faults[0].cost += charge(surchargeOf(exercise), failed);

  const declarations = lossOf("declaration", verdicts, ({ observed }) => observed.leniencies.length > 0);
  for (const loss of declarations) loss.cost = charge(exercise.points * SHARES.declaration, loss.verdicts);
  const slips = groupSlips(verdicts);
  for (const loss of slips.slice(0, MAX_SLIPS))
    loss.cost = charge(exercise.wording / MAX_SLIPS, loss.verdicts);
  const leftIn = lossOf("setNextInts", verdicts, ({ observed }) => observed.setNextInts);
  return { tasks, losses: [...faults, ...declarations, ...slips, ...leftIn] };
}

/** What work that fails any case loses besides. It keeps a fault of logic under all the slips of wording. */
export function surchargeOf({ points, wording }: Exercise): number {
  return Math.max(points * SHARES.fault, wording);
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

/** A failed case joins the first cause with which it shares a sign. This shapes the notes, and no mark. */
function groupFaults(failed: Verdict[], script: Script): Loss[] {
  const groups: { signs: Set<string>; loss: Loss }[] = [];
  for (const verdict of failed) {
    const { case: tried, task } = verdict.trial;
    const own = signsOf(verdict, script);
    const isLine = verdict.fault?.kind === "line";
    // A method that is wrong for 9 explains the later tasks' cases that are dealt a 9.
    const inherited = isLine ? tried.random.map((number) => `given ${number}`) : [];
    const group =
      groups.find(({ signs }) => own.some((sign) => signs.has(sign))) ??
      groups.find(
        ({ signs, loss }) => loss.verdicts[0]?.trial.task !== task && inherited.some((one) => signs.has(one)),
      );
    const given = isLine && tried.input.length + tried.random.length === 0 ? numbersOf(tried.code) : [];
    const passedOn = given.length === 1 ? [`given ${given[0]}`] : [];
    if (group) {
      group.loss.verdicts.push(verdict);
      for (const sign of [...own, ...passedOn]) group.signs.add(sign);
    } else {
      const loss: Loss = { kind: "fault", key: own[0] as string, cost: 0, verdicts: [verdict] };
      groups.push({ signs: new Set([...own, ...passedOn]), loss });
    }
  }
  return groups.map(({ loss }) => loss);
}

function signsOf({ fault, observed, trial, lines }: Verdict, script: Script): string[] {
  const { kind } = fault as Fault;
  if (fault?.kind === "asked") return [`asked ${formOf(fault.got?.text ?? "")}`];
  if (kind === "ending") {
    const { ending, detail = "", place } = observed;
    if (ending === "uncompiled") return [`${ending} ${detail}`];
    return [ending === "threw" ? `${detail.split(":")[0]} ${place}` : ending];
  }
  if (fault?.kind !== "line") return [kind];
  if (lines.length === 0) return ["prints nothing"];
  const { wanted, got } = fault;
  const wantedPhrases = wanted?.phrases.map(({ text }) => text) ?? [];
  const gotPhrases = script.phrasesAmong(script.spell(wordsOf(got?.text ?? ""))).map(({ text }) => text);
  const lacking = wantedPhrases.filter((text) => !gotPhrases.includes(text));
  const undue = gotPhrases.filter((text) => !wantedPhrases.includes(text));
  const kept = wantedPhrases.filter((text) => gotPhrases.includes(text));
  const computed = wanted?.computed ?? [];
  const isAmongValues = wantedPhrases.length > 0 && computed.some((word) => got?.text.includes(word));
  const signs = [
    ...lacking.map((text) => `lacks ${text}`),
    ...undue.map((text) => `has ${text}`),
    // The right statement, with something wrong in it.
    ...kept.map((text) => `in ${text}`),
    isAmongValues && "among values",
    lacking.length > 0 && undue.length > 0 && `swaps ${[...lacking, ...undue].sort()}`,
    trial.lines.length === 1 && `value of ${trial.task.name}`,
    wanted?.typed && "does not ask",
    !got && wanted && `lacks ${formOf(wanted.text)}`,
  ].filter((sign) => typeof sign === "string");
  return signs.length > 0 ? signs : [`value of ${trial.task.name}`];
}
