// Marks a class, so many at once, and sets its hand-ins side by side.
import { availableParallelism } from "node:os";
import pMap from "p-map";
import type { HandIn } from "../hand-ins/hand-in.ts";
import { type Inspection, inspect, type Rule } from "./gradebook/inspect.ts";
import { groupAlike } from "./gradebook/likeness.ts";
import { type Marked, type Marking, markSubmission, notMarked } from "./mark.ts";
import { MARKING_WORDS } from "./words.ts";

export interface Student extends Marked {
  /** Only if there are any. */
  brokenRules?: Rule[];
}

export interface MarkedClass {
  students: Student[];
  /** Groups of students whose code is the same. */
  alike: string[][];
  /** Fewer than the students, after an interruption. */
  finished: number;
}

/** Each is a JVM, and a laptop may have more cores than memory for them. */
const MAX_AT_ONCE = 8;

/** When interrupted, it waits for the JVMs to be gone, and whoever was not finished is not marked. */
export async function markClass(
  handIns: HandIn[],
  marking: Marking,
  onMarked: () => void,
): Promise<MarkedClass> {
  const { key, encoding, signal, lang } = marking;
  const asked = { className: key.exercise.className, rules: key.exercise.handIn, encoding, lang };
  const inspections: Inspection[] = [];
  const markOne = async (handIn: HandIn, index: number): Promise<Student> => {
    const mark = signal.aborted ? undefined : await markSubmission(handIn, marking);
    if (!mark || signal.aborted) return notMarked(handIn.name, [MARKING_WORDS[lang].unfinished], marking);
    const inspection = await inspect(handIn, asked);
    inspections[index] = inspection;
    onMarked();
    const { brokenRules } = inspection;
    return brokenRules.length > 0 ? { ...mark, brokenRules } : mark;
  };
  const students = await pMap(handIns, markOne, {
    concurrency: Math.min(availableParallelism(), MAX_AT_ONCE),
  });
  const finished = inspections.filter(Boolean);
  return { students, alike: groupAlike(finished), finished: finished.length };
}
