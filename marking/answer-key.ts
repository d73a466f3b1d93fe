// Runs an exercise's solution, which says what is right, and refuses an exercise that cannot say so.

import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { NotMarked } from "../hand-ins/hand-in.ts";
import type { JavaProgram } from "../hand-ins/java-build.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import type { Observed, Stop } from "./cases.ts";
import type { Exercise, ExerciseCase } from "./exercise.ts";
import { EXERCISE_WORDS } from "./exercise-words.ts";
import { type AnswerKey, drawsOf, makeKey, thrownBy } from "./judging/judge.ts";
import { transcribe } from "./judging/text.ts";
import { NOTE_WORDS, onOneLine } from "./note-words.ts";
import type { Runner } from "./runner.ts";
import { assemble, literalsOf } from "./sources.ts";

/** Nobody sets out to throw these, unless their code names them. */
const ACCIDENT = /(\w*(?:Error|NullPointerException|IndexOutOfBoundsException|InputMismatchException))$/;
/** Each JVM picks an order for these sets and maps as it starts. */
const SHUFFLED_BY_JVM = /\b(Set|Map)\s*(\.|::)\s*(<.*>\s*)?(of|copyOf|\*)|\btoUnmodifiable(Set|Map)\b/;
/** Two items, the fewest that have an order, come out the same in all of them once in about 4,000 times. */
const MORE_JVMS = 12;

export async function solve(
  exercise: Exercise,
  runner: Runner,
  lang: Lang,
  signal: AbortSignal,
): Promise<AnswerKey> {
  const { folder, solution, tasks } = exercise;
  const cases = tasks.flatMap((task) => task.cases);
  const inSolution = (error: Error): never => {
    throw error instanceof Refusal ? new Refusal(`${join(folder, "solution")}: ${error.message}`) : error;
  };
  let program: JavaProgram;
  try {
    program = assemble(solution, exercise, runner.randomizer, lang);
  } catch (error) {
    return inSolution(error as Error);
  }
  // Each case has a class loader of its own, so one JVM can run it twice.
  const { errors, observed, again } = await runner
    .run(program, [...cases, ...cases], signal)
    .catch((error) => (error instanceof NotMarked ? inSolution(error) : Promise.reject(error)));
  const [first] = errors;
  if (first)
    throw new Refusal(`${join(folder, first.path ?? "solution")}:${first.line}: ${onOneLine(first.error)}`);
  const source = program.sources.map(({ text }) => text).join("\n");
  const compareWith = (others: Observed[]): void => {
    for (const [at, one] of cases.entries()) {
      const mistake = findMistake(one, observed[at] as Observed, others[at] as Observed, source, lang);
      if (mistake) throw new Refusal(`${one.place}: ${mistake}`);
    }
  };
  compareWith(observed.splice(cases.length));
  if (SHUFFLED_BY_JVM.test(source + cases.map(({ code }) => code).join("\n")))
    for (let jvm = 0; jvm < MORE_JVMS; jvm++) compareWith(await again());
  return makeKey(exercise, { observed, literals: literalsOf(program) });
}

export function findMistake(
  { code, random }: ExerciseCase,
  observed: Observed,
  again: Observed,
  source: string,
  lang: Lang,
): string | undefined {
  const words = EXERCISE_WORDS[lang];
  const { ending, detail = "", place } = observed;
  const fails = (how: string): string => words.fails(`${how}${place ? ` (${place})` : ""}.`);
  if (ending === "uncompiled") return words.uncompiled(onOneLine(detail));
  const draws = drawsOf(observed);
  if (draws.length > random.length) return words.fewNumbers(random.length);
  const outside = draws.find(({ drew, origin, bound }) => drew < origin || drew >= bound);
  if (outside) return words.outOfRange(outside.call, outside.drew);
  const accident = ACCIDENT.exec(thrownBy(observed) ?? "")?.[1];
  if (accident && !(source + code).includes(accident)) return fails(NOTE_WORDS[lang].threw(detail));
  if (!["returned", "exit", "threw"].includes(ending)) return fails(NOTE_WORDS[lang].stops[ending as Stop]);
  const [lines, linesAgain] = [transcribe(observed), transcribe(again)];
  if (!isDeepStrictEqual([lines, detail], [linesAgain, again.detail ?? ""])) return words.unsteady;
  return ending !== "threw" && lines.every(({ typed }) => typed) ? words.silent : undefined;
}
