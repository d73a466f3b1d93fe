import { CARDS, formatTotal } from "../games/set-i-mig/cards.ts";
import type { NoteWords } from "./note-words.ts";
import type { Observed } from "./run.ts";
import type { Case, ExpectedLine, Task } from "./scheme.ts";

export interface Judged {
  points: number;
  notes: string[];
}

/** Where an output first parts from the right one. A side that has no more lines has no text. */
export interface OutputDifference {
  line: number;
  expected?: string;
  came?: string;
  /** The output might also have ended here. */
  optional?: boolean;
}

const KING = CARDS.length;
const MAX_QUOTED = 120;

/** Points in proportion to the cases passed. Cases that fail in the same way share a note. */
export function judgeTask(task: Task, observed: Observed[], words: NoteWords): Judged {
  const unfit = observed.find(({ ending }) => ending === "signature");
  if (unfit) return { points: 0, notes: [`${task.name}: ${words.signature(task.signature, unfit.detail)}`] };
  const callsByFault = new Map<string, string[]>();
  let passed = 0;
  for (const [index, wanted] of task.cases.entries()) {
    const fault = findFaults(wanted, observed[index] as Observed, words).join(" ");
    const call = words.call(
      `${task.name}(${wanted.argument})`,
      wanted.cards.join(" "),
      wanted.answers.join(" "),
    );
    if (fault) callsByFault.set(fault, [...(callsByFault.get(fault) ?? []), call]);
    else passed++;
  }
  return {
    points: (task.points * passed) / task.cases.length,
    notes: [...callsByFault].map(([fault, calls]) => `${calls.join("; ")}: ${fault}`),
  };
}

function findFaults(wanted: Case, observed: Observed, words: NoteWords): string[] {
  const { ending, detail, output, dealt, wrongDeal } = observed;
  const finished = ending === "returned" || ending === "exit";
  const played = output.trim() !== "" && (finished || ending === "input");
  // Its cards were its own, so whatever else it did was chance.
  if (played && dealt === 0 && wanted.cards.length > 0) return [words.ownCards];

  const faults: string[] = [];
  if (ending !== "returned" && (ending !== "exit" || wanted.value !== undefined))
    faults.push(describeStop(observed, words));
  const difference = wanted.lines && firstDifference(wanted.lines, output);
  if (difference && (finished || difference.came !== undefined)) {
    faults.push(describeDifference(difference, words));
  }
  if (ending === "returned" && wanted.value !== undefined && !isValue(wanted.value, detail)) {
    const [expected, came] =
      typeof wanted.value === "number"
        ? [formatTotal(wanted.value), detail]
        : [quote(wanted.value), quote(detail)];
    faults.push(words.returned(`${expected}`, came ?? "null"));
  }
  // A scripted king comes whatever the range, so it is the cases with one that answer for the range.
  if (wrongDeal && (faults.length > 0 || wanted.cards.includes(KING)))
    faults.unshift(describeDeal(wrongDeal, words));
  return faults;
}

/** Blank lines and spaces at the end of a line do not count. */
export function firstDifference(lines: ExpectedLine[], output: string): OutputDifference | undefined {
  const printed = output
    .normalize()
    .split(/[\r\n]/)
    .map((line) => line.trimEnd())
    .filter(Boolean);
  let next = 0;
  let skipped: string | undefined;
  for (const { text, optional } of lines) {
    if (printed[next] === text) {
      next++;
      skipped = undefined;
    } else if (optional) skipped ??= text;
    else return { line: next + 1, expected: text, came: printed[next] };
  }
  if (next === printed.length) return undefined;
  return { line: next + 1, expected: skipped, came: printed[next], optional: skipped !== undefined };
}

function isValue(wanted: number | string, returned?: string): boolean {
  return wanted === (typeof wanted === "number" ? Number(returned) : returned);
}

function describeDifference({ line, expected, came, optional }: OutputDifference, words: NoteWords): string {
  const [wanted, got] = [quote(expected) ?? words.end, quote(came) ?? words.end];
  return words.differs(line, optional ? words.either(words.end, wanted) : wanted, got);
}

function describeStop({ ending, detail = "", place }: Observed, words: NoteWords): string {
  const what =
    ending === "exception"
      ? words.exception(shorten(detail))
      : words.stops[ending as keyof NoteWords["stops"]];
  return place ? `${what} (${place}).` : `${what}.`;
}

function describeDeal(call: string, words: NoteWords): string {
  const [bound = 0, origin = 0] = (call.match(/-?\d+/g) ?? []).map(Number).reverse();
  const fault = origin <= 1 && bound - origin < KING ? words.noKing(call) : words.notTheCards(call);
  return `${fault} ${words.rightDeal}`;
}

function shorten(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

/** With escapes, so that a tab or a line break can be seen. */
function quote(text?: string): string | undefined {
  return text === undefined ? undefined : JSON.stringify(shorten(text));
}
