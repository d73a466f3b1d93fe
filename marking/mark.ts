import { NotMarked } from "../hand-ins/hand-in.ts";
import { readSource } from "../hand-ins/java-sources.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import { printable } from "../words/text.ts";
import { readSubmission } from "./files.ts";
import type { Toolchain } from "./jdk.ts";
import { judgeTask } from "./judge.ts";
import type { NoteWords } from "./note-words.ts";
import { type CompileError, runProgram } from "./run.ts";
import type { Task, TaskName } from "./scheme.ts";
import { assemble, type Program } from "./sources.ts";
import type { Submission } from "./submissions.ts";

/** A student, as `--json` prints them. */
export interface Mark {
  name: string;
  total: number;
  tasks: Record<TaskName, number>;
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
export async function markSubmission({ name, path }: Submission, marking: Marking): Promise<Mark> {
  const { scheme, toolchain, encoding, lang, words, signal } = marking;
  const tasks = Object.fromEntries(scheme.map((task) => [task.name, 0])) as Mark["tasks"];
  const notes: string[] = [];
  try {
    const contents = await readSubmission(path, words);
    notes.push(...contents.notes);
    const program = assemble(
      contents.files.map((file) => readSource(file, encoding)),
      toolchain.randomizer,
      lang,
    );
    const { errors, observed } = await runProgram(program, scheme, toolchain, signal);
    notes.push(...describeErrors(errors, program, words));
    for (const task of errors.length > 0 ? [] : scheme) {
      const judged = judgeTask(task, observed.splice(0, task.cases.length), words);
      tasks[task.name] = rounded(judged.points);
      notes.push(...judged.notes);
    }
  } catch (error) {
    const { message } = error as Error;
    notes.push(
      error instanceof Refusal && !(error instanceof NotMarked) ? message : words.notMarked(message),
    );
  }
  const total = rounded(Object.values(tasks).reduce((sum, points) => sum + points));
  return { name, total, tasks, notes: notes.map(printable) };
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

/** Two submissions of one name go by their paths. */
export function withDistinctNames(marks: Mark[], submissions: Submission[]): Mark[] {
  const counts = new Map<string, number>();
  for (const { name } of marks) counts.set(name, (counts.get(name) ?? 0) + 1);
  return marks.map((mark, index) =>
    counts.get(mark.name) === 1 ? mark : { ...mark, name: (submissions[index] as Submission).path },
  );
}
