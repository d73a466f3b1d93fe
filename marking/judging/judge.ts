// Says of each case whether the hand-in behaved as the solution did. It is pure: the running is done.

import type { Draw, Observed } from "../cases.ts";
import type { Exercise, ExerciseCase, Task } from "../exercise.ts";
import { type Alignment, align, type Pair } from "./align.ts";
import { Reader } from "./reader.ts";
import { phraseOf, Script, type ScriptLine } from "./script.ts";
import { type Line, transcribe } from "./text.ts";

/** What a program did in every case, in the exercise's order, and the texts that stand in quotes in it. */
export interface Performance {
  observed: Observed[];
  literals: string[];
}

/** A case, and what the solution did in it. */
export interface Trial {
  task: Task;
  case: ExerciseCase;
  expected: Observed;
  lines: ScriptLine[];
}

/** What is right, for a whole class. */
export interface AnswerKey {
  exercise: Exercise;
  script: Script;
  trials: Trial[];
}

/** The first thing that went wrong in a case. */
export type Fault =
  | { kind: "line"; wanted?: ScriptLine; got?: Line }
  | { kind: "asked"; wanted?: ScriptLine; got?: Line }
  | { kind: "range"; draw: Draw; wanted: Draw }
  | { kind: "ending" | "unthrown" | "ownRandom" };

export interface Verdict {
  trial: Trial;
  observed: Observed;
  lines: Line[];
  /** The slips of wording, up to the fault. */
  pairs: Pair[];
  fault?: Fault;
}

export function makeKey(exercise: Exercise, { observed, literals }: Performance): AnswerKey {
  const left = [...observed];
  const byTask = exercise.tasks.map(({ cases }) => left.splice(0, cases.length));
  const script = new Script(
    byTask.map((all) => all.map(transcribe)),
    literals,
  );
  const dialogues = script.dialogues.flat();
  const trials = exercise.tasks
    .flatMap((task) => task.cases.map((one) => ({ task, case: one })))
    .map((one, at) => ({ ...one, expected: observed[at] as Observed, lines: dialogues[at] as ScriptLine[] }));
  return { exercise, script, trials };
}

export function judge({ script, trials }: AnswerKey, { observed, literals }: Performance): Verdict[] {
  const reader = new Reader(script, literals);
  const judgeAll = (): Verdict[] =>
    trials.map((trial, at) => judgeCase(trial, observed[at] as Observed, reader));
  const first = judgeAll();
  const rewordings = first.flatMap(({ pairs }) => pairs.flatMap(({ rewording }) => rewording ?? []));
  reader.learn(rewordings);
  return withRanges(rewordings.length > 0 ? judgeAll() : first);
}

export function drawsOf({ dialogue }: Observed): Draw[] {
  return dialogue.filter((step) => "drew" in step);
}

export function sizeOf({ origin, bound }: Draw): number {
  return bound - origin;
}

/** The first draw from a range of another size than the solution's. */
export function findStrayDraw({ trial, observed }: Verdict): { draw: Draw; wanted: Draw } | undefined {
  const [own, right] = [drawsOf(observed), drawsOf(trial.expected)];
  const at = own.findIndex((draw, index) => sizeOf(draw) !== sizeOf(right[index] ?? draw));
  const [draw, wanted] = [own[at], right[at]];
  return draw && wanted && { draw, wanted };
}

/** The class of the exception that ended a case. */
export function thrownBy({ ending, detail = "" }: Observed): string | undefined {
  return ending === "threw" ? detail.split(":")[0] : undefined;
}

function judgeCase(trial: Trial, observed: Observed, reader: Reader): Verdict {
  const { expected, task } = trial;
  const lines = transcribe(observed);
  if (observed.ending === "uncompiled")
    return { trial, observed, lines, pairs: [], fault: { kind: "ending" } };
  const { pairs, parting } = align(trial.lines, lines, reader, task.ignore.map(phraseOf));
  const fault = findFault(parting, expected, observed, lines);
  const cameFirst =
    (fault && lines.length === 0) ||
    fault?.kind === "ending" ||
    (fault?.kind === "asked" && fault.wanted === trial.lines[0]);
  // Its numbers were its own, so whatever else it did was chance.
  if (drawsOf(expected).length > 0 && drawsOf(observed).length === 0 && !cameFirst)
    return { trial, observed, lines, pairs: [], fault: { kind: "ownRandom" } };
  if (!fault && thrownBy(expected) && expected.detail !== observed.detail) {
    const [wanted = [], got = []] = [expected, observed].map(({ detail = "" }) => [
      { text: detail, typed: false },
    ]);
    pairs.push({ wanted, got, slips: [{ key: `message of ${thrownBy(expected)}`, kind: "words" }] });
  }
  return { trial, observed, lines, pairs, fault };
}

function findFault(
  parting: Alignment["parting"],
  expected: Observed,
  observed: Observed,
  lines: Line[],
): Fault | undefined {
  const { wanted, got, passed = [] } = parting ?? {};
  if (got?.typed) return { kind: "asked", wanted, got: passed.at(-1) };
  if (got) {
    const asks = lines[lines.indexOf(got) + 1]?.typed && !wanted?.constant && got.text.includes("?");
    return { kind: asks ? "asked" : "line", wanted, got };
  }
  const endedWell =
    observed.ending === "returned" ||
    (observed.ending === "exit" && !parting) ||
    (observed.ending === "threw" && thrownBy(observed) === thrownBy(expected));
  if (!endedWell) return { kind: "ending" };
  if (parting) return { kind: "line", wanted, got: passed[0] };
  return thrownBy(observed) === thrownBy(expected) ? undefined : { kind: "unthrown" };
}

/**
 * A case's numbers come whatever range is asked for, so no dialogue shows a wrong one. It would spoil
 * every real run, and so fails the cases that draw from it, in the first task that does.
 */
function withRanges(verdicts: Verdict[]): Verdict[] {
  const charged = new Map<number, Task>();
  return verdicts.map((verdict) => {
    const { trial, fault } = verdict;
    const stray = findStrayDraw(verdict);
    if (!stray) return verdict;
    const { draw, wanted } = stray;
    const right = drawsOf(trial.expected);
    const range: Verdict = { ...verdict, fault: { kind: "range", draw, wanted } };
    if (fault) {
      // A range that the solution uses too only shows that the two had already parted.
      const isForeign = draw.origin !== wanted.origin && !right.some((one) => sizeOf(one) === sizeOf(draw));
      return isForeign ? range : verdict;
    }
    const error = sizeOf(draw) - sizeOf(wanted);
    if (!charged.has(error)) charged.set(error, trial.task);
    return charged.get(error) === trial.task ? range : verdict;
  });
}
