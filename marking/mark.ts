import { type HandIn, NotMarked } from "../hand-ins/hand-in.ts";
import type { CompileError } from "../hand-ins/java-build.ts";
import { JAVA, readSource, type StudentSource } from "../hand-ins/java-sources.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import { printable } from "../words/text.ts";
import { type Cause, explain } from "./causes.ts";
import { type AnswerKey, drawsOf, judge, type Performance } from "./judging/judge.ts";
import { rounded, score } from "./judging/points.ts";
import { TIMES_THE_SOLUTION } from "./limits.ts";
import { NOTE_WORDS, onOneLine } from "./note-words.ts";
import type { Runner } from "./runner.ts";
import { assemble, literalsOf } from "./sources.ts";

/** A student, as `--json` prints them. */
export interface Mark {
  name: string;
  /** Nothing for work that could not be marked, for a reason that says nothing of its worth. */
  total: number | null;
  tasks: Record<string, number | null>;
  notes: string[];
}

export interface Marked extends Mark {
  /** Their notes are the first of the mark's. */
  causes: Cause[];
}

/** What is the same for the whole class. */
export interface Marking {
  key: AnswerKey;
  runner: Runner;
  encoding?: string;
  lang: Lang;
  signal: AbortSignal;
}

const MAX_ERRORS = 3;
const MISSING_PACKAGE = /^package (\S+) does not exist/;

/** Never rejects: whatever goes wrong with a submission is a note on it. */
export async function markSubmission({ name, read }: HandIn, marking: Marking): Promise<Marked> {
  const { key, runner, encoding, lang, signal } = marking;
  const { files, unread } = await read((path) => JAVA.test(path));
  if (files.length + unread.length === 0) return notMarked(name, [NOTE_WORDS[lang].noJava], marking);
  try {
    const sources = files.map((file) => readSource(file, encoding));
    const program = assemble(sources, key.exercise, runner.randomizer, lang);
    const cases = key.trials.map((trial) => ({
      ...trial.case,
      origins: drawsOf(trial.expected).map(({ origin }) => origin),
      moreCpuMs: (trial.expected.cpuMs ?? 0) * TIMES_THE_SOLUTION,
    }));
    const { errors, observed, methods } = await runner.run(program, cases, signal);
    if (errors.length === 0) {
      const marked = markRun(key, { observed, literals: literalsOf(program) }, methods, lang);
      return { name, ...marked, notes: [...marked.notes, ...unread.map(printable)] };
    }
    const library = findLibrary(errors, sources);
    if (library) return notMarked(name, [NOTE_WORDS[lang].library(library), ...unread], marking);
    const note = describeErrors(errors, lang);
    // What is missing may be in a part that could not be read.
    if (unread.length > 0) return notMarked(name, [...unread, note], marking);
    return nothingRan(name, "does not compile", note, key);
  } catch (error) {
    const { message } = error as Error;
    if (!(error instanceof Refusal) || error instanceof NotMarked)
      return notMarked(name, [message, ...unread], marking);
    return unread.length > 0 ? notMarked(name, unread, marking) : nothingRan(name, "no class", message, key);
  }
}

export function markRun(
  key: AnswerKey,
  performance: Performance,
  methods: string[],
  lang: Lang,
): Omit<Marked, "name"> {
  const scored = score(key, judge(key, performance));
  const tasks = [...scored.tasks].map(([{ name }, points]) => [name, points] as const);
  const total = rounded(tasks.reduce((sum, [, points]) => sum + points, 0));
  const causes = explain(scored.losses, methods, lang);
  return { total, tasks: Object.fromEntries(tasks), notes: causes.map(({ note }) => note), causes };
}

/** The first of the notes is the cause. */
export function notMarked(name: string, [cause = "", ...others]: string[], { key, lang }: Marking): Marked {
  const tasks = Object.fromEntries(key.exercise.tasks.map((task) => [task.name, null]));
  const notes = [NOTE_WORDS[lang].notMarked(cause), ...others].map(printable);
  return { name, total: null, tasks, notes, causes: [] };
}

function nothingRan(name: string, key: string, message: string, { exercise }: AnswerKey): Marked {
  const note = printable(message);
  const names = exercise.tasks.map((task) => task.name);
  const causes = [{ key, summary: note, note, cost: exercise.points, tasks: names }];
  return { name, total: 0, tasks: Object.fromEntries(names.map((task) => [task, 0])), notes: [note], causes };
}

/** An import that is neither the JDK's, mistyped, nor the student's own. An IDE or Maven would have brought it. */
function findLibrary(errors: CompileError[], sources: StudentSource[]): string | undefined {
  const ownerOf = (name: string): string => name.split(".").slice(0, 2).join(".");
  const isLibrary = (name: string): boolean =>
    !/^java\b/i.test(name) &&
    sources.every((source) => ownerOf(source.package) !== ownerOf(name)) &&
    sources.some(({ text }) =>
      [`import ${name}.`, `import static ${name}.`].some((line) => text.includes(line)),
    );
  return errors.flatMap(({ error }) => MISSING_PACKAGE.exec(error)?.[1] ?? []).find(isLibrary);
}

function describeErrors(errors: CompileError[], lang: Lang): string {
  const words = NOTE_WORDS[lang];
  const shown = errors
    .slice(0, MAX_ERRORS)
    .map(({ path, line, error }) => `${path ? `${path}:${line}: ` : ""}${onOneLine(error)}.`);
  const more = errors.length > MAX_ERRORS ? [words.moreErrors(errors.length - MAX_ERRORS)] : [];
  return words.doesNotCompile([...shown, ...more].join(" "));
}
