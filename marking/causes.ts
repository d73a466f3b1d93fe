// Puts into words each thing that a student has to put right.

import { distance } from "fastest-levenshtein";
import type { Lang } from "../words/language.ts";
import { localDecimal } from "../words/numbers.ts";
import { printable } from "../words/text.ts";
import type { Observed, Stop } from "./cases.ts";
import type { ExerciseCase } from "./exercise.ts";
import type { Pair } from "./judging/align.ts";
import { type Fault, sizeOf, thrownBy, type Verdict } from "./judging/judge.ts";
import { type Loss, rounded, tasksOf } from "./judging/points.ts";
import { type Change, changeBetween, type Slip } from "./judging/slips.ts";
import type { Line } from "./judging/text.ts";
import { NOTE_WORDS, type NoteWords, onOneLine } from "./note-words.ts";

export interface Cause {
  /** The same for two students with the same fault. */
  key: string;
  /** What happened. */
  summary: string;
  /** The same, with where it did and what it cost. */
  note: string;
  cost: number;
  tasks: string[];
  /** Never of a hidden case. */
  example?: Example;
}

export interface Example {
  case: ExerciseCase;
  expected: Side;
  actual: Side;
}

export interface Side {
  lines: Line[];
  /** Those of the lines that the cause is about. */
  marked: Line[];
  /** It went on past these lines. */
  cut: boolean;
  thrown?: string;
}

const MAX_QUOTED = 120;
const MAX_CALL = 60;
const MAX_NAMED_TASKS = 4;
/** A method with so much of its name changed may still be the one that a case calls. */
const MISNAMED = 0.4;
/** Of a dialogue, this many lines are shown past the one that matters. */
const MAX_LINES_AFTER = 30;
const CHARACTERS: Record<keyof NoteWords["characters"], string> = {
  space: " ",
  tab: "\t",
  lineBreak: "\n",
  noBreakSpace: "\u00a0\u2007\u202f",
  invisible: "\u00ad\u200b\u2060\ufeff",
  apostrophe: "'",
  curlyApostrophe: "‘’",
  accent: "´`",
  curlyQuote: "“”",
  dash: "–—−",
  colon: ":",
  stop: ".",
  comma: ",",
};

/** The most costly first. `methods` are those of the student's class. */
export function explain(losses: Loss[], methods: string[], lang: Lang): Cause[] {
  const words = NOTE_WORDS[lang];
  const causes = withHiddenJoined(losses).map((loss): Cause => {
    const { summary, where = "", example } = describe(loss, methods, words);
    const tasks = tasksOf(loss.verdicts).map(({ name }) => name);
    const cost = rounded(loss.cost);
    const heading = `${nameTasks(tasks)}${cost > 0 ? ` (−${localDecimal(cost, lang)})` : ""}:`;
    const count = loss.kind === "fault" && loss.verdicts.length > 1 && words.failed(loss.verdicts.length);
    const note = printable([heading, summary, where, count].filter(Boolean).join(" "));
    return { key: loss.key, summary: printable(summary), note, cost, tasks, example };
  });
  return causes.sort((a, b) => b.cost - a.cost);
}

export function nameTasks(tasks: string[]): string {
  return (tasks.length > MAX_NAMED_TASKS ? [...tasks.slice(0, 2), "…"] : tasks).join(", ");
}

function isShown({ trial }: Verdict): boolean {
  return !trial.case.hidden;
}

/** What shows only in hidden cases cannot be told apart, so it takes one note. */
function withHiddenJoined(losses: Loss[]): Loss[] {
  const hidden = (["fault", "slip"] as const).map((kind) =>
    losses.filter((loss) => loss.kind === kind && !loss.verdicts.some(isShown)),
  );
  const joined = hidden.flatMap((all) =>
    all.slice(0, 1).map((first) => ({
      ...first,
      key: `hidden ${first.kind}`,
      cost: all.reduce((sum, { cost }) => sum + cost, 0),
      verdicts: all.flatMap(({ verdicts }) => verdicts),
    })),
  );
  return [...losses.filter((loss) => !hidden.flat().includes(loss)), ...joined];
}

function describe(
  loss: Loss,
  methods: string[],
  words: NoteWords,
): { summary: string; where?: string; example?: Example } {
  if (loss.kind === "setNextInts") return { summary: words.setNextInts };
  if (loss.kind === "declaration") {
    const all = loss.verdicts.flatMap(({ observed }) => observed.leniencies);
    const lacks = ["public", "static"].filter((word) =>
      all.some((one) => one.lacks.some((own) => own === word)),
    );
    return {
      summary: words.declaration([...new Set(all.map(({ name }) => name))].join(", "), lacks.join(" ")),
    };
  }
  const shown = loss.verdicts.filter(isShown);
  // A wrong draw comes before the lines that it spoils.
  const verdict = shown.find(({ fault }) => loss.kind === "fault" && fault?.kind === "range") ?? shown[0];
  if (!verdict) return { summary: loss.kind === "slip" ? words.hiddenSlip : words.hiddenFault };
  if (loss.kind === "slip") {
    const { pair, slip } = loss.shown.get(verdict) as { pair: Pair; slip: Slip };
    return { summary: describeSlip(pair, slip, words), example: exampleOf(verdict, pair.wanted, pair.got) };
  }
  const fault = verdict.fault as Fault;
  const summary = describeFault(fault, verdict, methods, words);
  if (fault.kind !== "line" && fault.kind !== "asked") {
    const where = fault.kind === "ending" || fault.kind === "unthrown" ? describeCase(verdict, words) : "";
    return { summary, where, example: exampleOf(verdict, [], []) };
  }
  const [wanted = [], got = []] = [fault.wanted, fault.got].map((line) => (line ? [line] : []));
  return { summary, where: describeCase(verdict, words), example: exampleOf(verdict, wanted, got) };
}

function describeFault(
  fault: Fault,
  { observed, trial }: Verdict,
  methods: string[],
  words: NoteWords,
): string {
  switch (fault.kind) {
    case "ownRandom":
      return words.ownRandom;
    case "unthrown":
      return words.unthrown(`${thrownBy(trial.expected)}`);
    case "ending":
      return describeEnding(observed, methods, words);
    case "range":
      return words.range(fault.draw.call, sizeOf(fault.draw), sizeOf(fault.wanted), fault.wanted.call);
    case "asked": {
      const question = fault.got ? ` (${quote([fault.got])})` : "";
      return fault.wanted ? words.askedEarly(question, quote([fault.wanted])) : words.askedLate(question);
    }
    case "line": {
      const { wanted, got } = fault;
      if (!wanted) return got ? words.shouldEnd(quote([got])) : `${words.stops.output}.`;
      if (wanted.typed) return got ? words.shouldRead(quote([got])) : words.didNotRead;
      if (!got) return words.missing(quote([wanted]));
      return describeDifference([wanted], [got], words);
    }
  }
}

function describeEnding(
  { ending, detail = "", place }: Observed,
  methods: string[],
  words: NoteWords,
): string {
  if (ending !== "uncompiled") {
    const what = ending === "threw" ? words.threw(shorten(detail)) : words.stops[ending as Stop];
    return place ? `${what} (${place}).` : `${what}.`;
  }
  const sought = /\bmethod (\S+?)[( ]/.exec(detail)?.[1] ?? "";
  const alike = methods.filter(
    (method) => distance(/(\S*)\(/.exec(method)?.[1] ?? "", sought) <= sought.length * MISNAMED,
  );
  const declared = alike.length > 0 ? ` ${words.declares(alike.join(", "))}` : "";
  return words.uncompiled(shorten(onOneLine(detail.replace(/\n\s*location:.*/, "")))) + declared;
}

function describeSlip({ wanted, got }: Pair, { kind, change }: Slip, words: NoteWords): string {
  if (kind === "missing") return words.missing(quote(wanted));
  if (kind === "extra") return words.extra(quote(got));
  if (kind === "words") return describeDifference(wanted, got, words);
  const hint = kind === "marks" ? describeChange(change as Change, words) : words.slips[kind];
  return `${words.differs(quote(wanted), quote(got))} ${hint}`;
}

/** Names the character, where two lines differ by one that the eye would miss. */
function describeDifference(wanted: Line[], got: Line[], words: NoteWords): string {
  const change = changeBetween(textOf(wanted), textOf(got));
  const isSubtle = change.from.length <= 1 && change.to.length <= 1 && /[^!-~]/.test(change.from + change.to);
  const difference = words.differs(quote(wanted), quote(got));
  return isSubtle ? `${difference} ${describeChange(change, words)}` : difference;
}

function describeChange({ from, to }: Change, words: NoteWords): string {
  if (from && to) return words.replaced(nameCharacters(to, words), nameCharacters(from, words));
  return from ? words.lacks(nameCharacters(from, words)) : words.adds(nameCharacters(to, words));
}

function nameCharacters(text: string, words: NoteWords): string {
  const [kind] = Object.entries(CHARACTERS).find(([, all]) => [...all].includes(text)) ?? [];
  const name = words.characters[kind as keyof typeof CHARACTERS] ?? JSON.stringify(shorten(text));
  const codes = [...new Set(text.match(/[^\t\n -~]/gu))].map(
    (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
  );
  return codes.length > 0 ? `${name} (${codes.join(", ")})` : name;
}

/** Enough to run it again. A long case goes by its place in its task, and the report has all of it. */
function describeCase({ trial: { case: tried, task } }: Verdict, words: NoteWords): string {
  const calls = tried.code.match(/\b(?!System\b)\p{Lu}[\p{L}\d]*\.[\p{L}\d]+\([^()]*\)/gu) ?? [];
  const [call = ""] = calls;
  const parts = [
    calls.length === 1 && call.length <= MAX_CALL ? call : `${task.name} #${task.cases.indexOf(tried) + 1}`,
    tried.random.length > 0 && words.random(tried.random.join(" ")),
    tried.input.length > 0 && words.typed(shorten(tried.input.join(", "))),
  ];
  return `[${parts.filter(Boolean).join("; ")}]`;
}

function exampleOf({ trial, observed, lines }: Verdict, wanted: Line[], got: Line[]): Example {
  const side = (all: Line[], marked: Line[], { ending, detail }: Observed): Side => {
    const end = Math.max(all.indexOf(marked[0] as Line), trial.lines.length) + MAX_LINES_AFTER;
    return {
      lines: all.slice(0, end),
      marked,
      cut: all.length > end,
      thrown: ending === "threw" ? detail : undefined,
    };
  };
  return {
    case: trial.case,
    expected: side(trial.lines, wanted, trial.expected),
    actual: side(lines, got, observed),
  };
}

function textOf(lines: Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

function shorten(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

/** With escapes, so that a tab or a line break can be seen. */
function quote(lines: Line[]): string {
  return JSON.stringify(shorten(textOf(lines)));
}
