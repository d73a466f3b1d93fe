import { type HandIn, NotMarked } from "../hand-ins/hand-in.ts";
import { JAVA, readSource } from "../hand-ins/java-sources.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import { printable } from "../words/text.ts";
import type { Toolchain } from "./jdk.ts";
import { judgeTask } from "./judge.ts";
import type { NoteWords } from "./note-words.ts";
import { type CompileError, runProgram } from "./run.ts";
import type { Task } from "./scheme.ts";
import { assemble, type Program } from "./sources.ts";

/** A student, as `--json` prints them. */
export interface Mark {
  name: string;
  /** Nothing for work that could not be marked, for a reason that says nothing of its worth. */
  total: number | null;
  tasks: Record<string, number | null>;
  notes: string[];
}

/** What is the same for the whole class. */
export interface Marking {
  scheme: Task[];
  toolchain: Toolchain;
  encoding?: string;
  lang: Lang;
  words: NoteWords;
  signal: AbortSignal;
}

const MAX_ERRORS = 5;

/** Never rejects: whatever goes wrong with a submission is a note on it. */
export async function markSubmission({ name, read }: HandIn, marking: Marking): Promise<Mark> {
  const { scheme, toolchain, encoding, lang, words, signal } = marking;
  const tasks = Object.fromEntries(scheme.map((task) => [task.name, 0]));
  const { files, unread } = await read((path) => JAVA.test(path));
  const notes = [...unread];
  try {
    const program = assemble(
      files.map((file) => readSource(file, encoding)),
      toolchain.randomizer,
      lang,
    );
    const { errors, observed } = await runProgram(program, scheme, toolchain, signal);
    notes.push(...describeErrors(errors, program, words));
    if (errors.length > 0 && unread.length > 0) return notMarked(name, notes, marking);
    for (const task of errors.length > 0 ? [] : scheme) {
      const judged = judgeTask(task, observed.splice(0, task.cases.length), words);
      tasks[task.name] = rounded(judged.points);
      notes.push(...judged.notes);
    }
  } catch (error) {
    const { message } = error as Error;
    if (!(error instanceof Refusal) || error instanceof NotMarked)
      return notMarked(name, [message, ...unread], marking);
    // What is missing may be in a part that could not be read.
    if (unread.length > 0) return notMarked(name, unread, marking);
    notes.push(message);
  }
  const total = rounded(Object.values(tasks).reduce((sum, points) => sum + points));
  return { name, total, tasks, notes: notes.map(printable) };
}

/** The first of the notes is the cause. */
export function notMarked(name: string, [cause = "", ...notes]: string[], { scheme, words }: Marking): Mark {
  const tasks = Object.fromEntries(scheme.map((task) => [task.name, null]));
  return { name, total: null, tasks, notes: [words.notMarked(cause), ...notes].map(printable) };
}

function describeErrors(errors: CompileError[], { sources }: Program, words: NoteWords): string[] {
  const notes = errors.slice(0, MAX_ERRORS).map(({ source, line, error }) => {
    const path = sources[source]?.path;
    const message = error.replace(/\s*\n\s*/g, "; ").replace(/ +/g, " ");
    return words.doesNotCompile(path ? `${path}:${line}: ${message}` : message);
  });
  return errors.length > MAX_ERRORS ? [...notes, words.moreErrors(errors.length - MAX_ERRORS)] : notes;
}

function rounded(points: number): number {
  return Number(points.toFixed(2));
}
