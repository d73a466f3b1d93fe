// Exercises and runs made of written dialogues, so that judging needs no Java.
import type { Observed } from "../../marking/cases.ts";
import { parseExercise } from "../../marking/exercise.ts";
import { type AnswerKey, drawsOf, makeKey } from "../../marking/judging/judge.ts";
import { markRun } from "../../marking/mark.ts";

type Run = string | Observed;

/** A line that starts with `<`, and is no tag, was typed. */
export function saw(text: string, more: Partial<Observed> = {}, random: number[] = []): Observed {
  const draws = random.map((drew) => ({ drew, origin: 1, bound: 11, call: "nextInt(1, 11)" }));
  const lines = text
    .split("\n")
    .map((line) => (/^<[^>]*$/.test(line) ? { typed: line.slice(1) } : { printed: `${line}\n` }));
  return { dialogue: [...draws, ...lines], ending: "returned", leniencies: [], setNextInts: false, ...more };
}

const observe = (run: Run): Observed => (typeof run === "string" ? saw(run) : run);

/** An exercise out of ten, whose solution did this and has these texts in quotes. */
export function keyOf(
  tasks: Record<string, Run[]>,
  literals: string[],
  head = "",
  points?: number[],
): AnswerKey {
  const caseOf = (run: Observed): string => {
    const input = run.dialogue.flatMap((step) => ("typed" in step ? step.typed : []));
    return `{ code = "f();", input = ${JSON.stringify(input)}, random = [${drawsOf(run).map(({ drew }) => drew)}] }`;
  };
  const tables = Object.entries(tasks).map(
    ([name, runs], index, all) =>
      `[[tasks]]\nname = "${name}"\npoints = ${points?.[index] ?? 10 / all.length}\ncases = [${runs.map(observe).map(caseOf)}]`,
  );
  const text = ['title = "T"', 'class = "T"', head, ...tables].join("\n");
  const exercise = { ...parseExercise(text, "exercise.toml", "en"), folder: "", solution: [] };
  return makeKey(exercise, { observed: Object.values(tasks).flat().map(observe), literals });
}

/** All that the student printed may have stood in quotes, but for `null`. */
export function marked(key: AnswerKey, runs: Run[]) {
  const literals = runs.flatMap((run) => (typeof run === "string" ? run.replaceAll("null", "") : []));
  return { name: "Anna", ...markRun(key, { observed: runs.map(observe), literals }, [], "en") };
}
