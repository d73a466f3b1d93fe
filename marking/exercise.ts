// Reads an exercise's folder. A mistake in it is refused with its file and line.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { type AST, getStaticTOMLValue, type ParseError, parseTOML, traverseNodes } from "toml-eslint-parser";
import { z } from "zod";
import { readSource, type StudentSource } from "../hand-ins/java-sources.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import type { Case } from "./cases.ts";
import { EXERCISE_WORDS } from "./exercise-words.ts";
import type { HandInRules } from "./hand-in-rules.ts";

export interface ExerciseCase extends Case {
  hidden: boolean;
  /** Its file and line. */
  place: string;
}

export interface Task {
  name: string;
  points: number;
  /** Lines with these words are left to another task. */
  ignore: string[];
  cases: ExerciseCase[];
}

export interface Exercise {
  title: string;
  className: string;
  /** Of all its tasks. */
  points: number;
  /** The most that slips of wording cost. */
  wording: number;
  handIn: HandInRules;
  tasks: Task[];
  folder: string;
  /** Their paths are within the folder. */
  solution: StudentSource[];
}

type Path = PropertyKey[];

export const EXERCISE_FILE = "exercise.toml";
const WORDING_SHARE = 1 / 20;

const TEXT = z.string().normalize().trim().min(1);
const CASE = z.strictObject({
  code: TEXT,
  input: z.array(z.union([z.string(), z.number()]).transform(String)).default([]),
  random: z.array(z.int32()).default([]),
  hidden: z.boolean().default(false),
});
const TASK = z.strictObject({
  // An object would put a name that is a whole number before the others.
  name: TEXT.regex(/\D/),
  points: z.number().positive(),
  ignore: z.array(TEXT.regex(/\p{L}/u)).default([]),
  cases: z.array(CASE).min(1),
});
const FILE = z.strictObject({
  title: TEXT,
  class: TEXT.regex(/^[\p{L}_$][\p{L}\d_$]*$/u),
  wording: z.number().nonnegative().optional(),
  "hand-in": z.strictObject({ package: TEXT.optional(), tag: TEXT.optional() }).default({}),
  tasks: z.array(TASK).min(1),
});

export async function readExercise(folder: string, lang: Lang, encoding?: string): Promise<Exercise> {
  const words = EXERCISE_WORDS[lang];
  const file = join(folder, EXERCISE_FILE);
  const bytes = await readFile(file).catch(({ message }: Error) => {
    throw new Refusal(words.cannotRead(file, message));
  });
  const { text, legible } = readSource({ path: file, bytes }, encoding);
  if (!legible) {
    const line = text.split("\n").findIndex((one) => one.includes("\ufffd")) + 1;
    throw new Refusal(`${file}:${line}: ${words.notUtf8}`);
  }
  const paths = (await glob("solution/**/*.java", { cwd: folder })).sort();
  const solution = await Promise.all(
    paths.map(async (path) => readSource({ path, bytes: await readFile(join(folder, path)) }, encoding)),
  );
  return { ...parseExercise(text, file, lang), folder, solution };
}

export function parseExercise(text: string, file: string, lang: Lang): Omit<Exercise, "folder" | "solution"> {
  const words = EXERCISE_WORDS[lang];
  const tree = parseTree(text, file, lang);
  const lines = findLines(tree);
  const placeOf = (path: Path): string =>
    lines.has(path.join(".")) || path.length === 0
      ? `${file}:${lines.get(path.join(".")) ?? 1}`
      : placeOf(path.slice(0, -1));
  const mistake = (path: Path, what: string): Refusal => new Refusal(`${placeOf(path)}: ${what}`);

  const { data, error } = FILE.safeParse(getStaticTOMLValue(tree));
  if (error) {
    // A key that is misspelt is also missing, and the first is the better clue.
    const unknown = error.issues.find((issue) => issue.code === "unrecognized_keys");
    if (unknown)
      throw mistake([...unknown.path, `${unknown.keys[0]}`], words.unknownKey(`${unknown.keys[0]}`));
    const path = error.issues[0]?.path ?? [];
    const key = path.findLast((part) => typeof part === "string") as keyof typeof words.values;
    throw mistake(
      path,
      (lines.has(path.join(".")) ? words.mustBe : words.missingKey)(key, words.values[key]),
    );
  }
  const names = data.tasks.map(({ name }) => name);
  const again = names.findIndex((name, index) => names.indexOf(name) < index);
  if (again >= 0) throw mistake(["tasks", again, "name"], words.sameName(`${names[again]}`));

  const tasks = data.tasks.map((task, t) => ({
    ...task,
    cases: task.cases.map((one, c) => ({ ...one, place: placeOf(["tasks", t, "cases", c, "code"]) })),
  }));
  const each = tasks.map((task) => task.points);
  const points = Number(each.reduce((sum, one) => sum + one).toFixed(2));
  // Less than any task, so that even a fault in the smallest costs more.
  const smallest = Math.min(...each);
  const wording = data.wording ?? Math.min(points * WORDING_SHARE, smallest / 2);
  if (wording >= smallest) throw mistake(["wording"], words.mustBe("wording", words.values.wording));
  return { title: data.title, className: data.class, points, wording, handIn: data["hand-in"], tasks };
}

function parseTree(text: string, file: string, lang: Lang): AST.TOMLProgram {
  const words = EXERCISE_WORDS[lang];
  try {
    // An indent that was pasted from a page is made of no-break spaces.
    return parseTOML(
      text.replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll("\u00a0", " ")),
      { tomlVersion: "1.1" },
    );
  } catch (error) {
    const { index, message } = error as ParseError;
    // A line that stops short is noticed only at the start of the next.
    const before = message.includes("same line") ? text.slice(0, index).trimEnd() : text.slice(0, index);
    const lineNumber = before.split("\n").length;
    const line = text.split("\n")[lineNumber - 1] ?? "";
    const hint = Object.entries(HINTS).find(([, sign]) => sign.test(line))?.[0] as keyof typeof HINTS;
    throw new Refusal(`${file}:${lineNumber}: ${words.hints[hint] ?? words.notToml(message)}`);
  }
}

/** What people write for TOML, and the parser would not put its finger on. */
const HINTS = {
  curlyQuotes: /[=[,]\s*[“”‘’]/,
  noBreakSpace: /\u00a0/,
  decimalComma: /=\s*\d+,\d/,
  innerQuotes: /code\s*=\s*"[^"]*\("/,
};

/** The line of each table, key and item, by its path: `tasks.0.cases.1`. */
function findLines(tree: AST.TOMLProgram): Map<string, number> {
  const lines = new Map<string, number>();
  const pathOf = (node: AST.TOMLNode | null): Path => {
    if (!node) return [];
    if (node.type === "TOMLTable") return node.resolvedKey;
    const above = pathOf(node.parent);
    if (node.type === "TOMLKeyValue") return [...above, ...getStaticTOMLValue(node.key)];
    if (node.parent?.type !== "TOMLArray") return above;
    return [...above, node.parent.elements.indexOf(node as AST.TOMLContentNode)];
  };
  traverseNodes(tree, {
    enterNode(node) {
      const path = pathOf(node).join(".");
      if (!lines.has(path)) lines.set(path, node.loc.start.line);
    },
    leaveNode() {},
  });
  return lines;
}
