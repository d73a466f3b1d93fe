import type { Exercise, Task } from "../../marking/exercise.ts";
import { explainRules, nameRules } from "../../marking/gradebook/inspect.ts";
import { GRADEBOOK_WORDS } from "../../marking/gradebook/words.ts";
import type { MarkedClass, Student } from "../../marking/mark-class.ts";
import { figureOf, MARKING_WORDS } from "../../marking/words.ts";
import type { Lang } from "../../words/language.ts";
import type { Cell } from "../../words/spreadsheet.ts";
import { type Line, styled, tabulate, wrap } from "../shell/lines.ts";

/** What the table needs of an exercise. */
type Scheme = Pick<Exercise, "handIn"> & { tasks: Pick<Task, "name" | "points">[] };

/** A spreadsheet's cell holds no more. */
const MAX_CELL_LENGTH = 32_000;
const COLUMNS = 80;
const MIN_NAME_WIDTH = 16;

/** The notes come first, so that the table is what stays on the screen. */
export function describeMarks(
  { students, alike }: MarkedClass,
  { tasks, handIn }: Scheme,
  lang: Lang,
): Line[] {
  const words = MARKING_WORDS[lang];
  const figure = (points: number): string => figureOf(points, lang);
  const most = tasks.reduce((sum, { points }) => sum + points, 0);
  const unmarked = students.filter(({ total }) => total === null).length;
  const paragraph = (title: string, items: string[]): Line[] =>
    items.length === 0 ? [] : [styled("bold", title), ...items.map((item) => `- ${item}`), ""];
  return [
    ...students.flatMap(({ name, total, notes }) =>
      paragraph(`${name}: ${total === null ? words.noMark : `${figure(total)}/${figure(most)}`}`, notes),
    ),
    ...paragraph(
      GRADEBOOK_WORDS[lang].alike,
      alike.map((names) => names.join("; ")),
    ),
    ...paragraph(GRADEBOOK_WORDS[lang].brokenRules, explainRules(students, handIn, lang)),
    ...drawTable(students, tasks, lang),
    ...(unmarked > 0 ? ["", words.notMarkedCount(unmarked, students.length)] : []),
  ];
}

/** To fit, tasks' names take two rows or give way to numbers, and at last students' names are wrapped. */
function drawTable(students: Student[], tasks: Scheme["tasks"], lang: Lang): Line[] {
  const words = MARKING_WORDS[lang];
  const figures = (all: (number | null | undefined)[]): string[] => all.map((one) => figureOf(one, lang));
  const points = tasks.map((task) => task.points);
  const rulesColumn = students.some(({ brokenRules }) => brokenRules)
    ? GRADEBOOK_WORDS[lang].rulesColumn
    : "";
  const draw = (headings: string[][], nameWidth: number): string[] =>
    tabulate([
      ...headings.slice(0, -1).map((row) => ["", "", ...row]),
      [words.student, words.total, ...(headings.at(-1) ?? []), rulesColumn],
      [words.outOf, ...figures([points.reduce((sum, one) => sum + one), ...points])],
      ...students.flatMap((student) => {
        const [start = "", ...rest] = wrap(student.name, nameWidth).split("\n");
        const marks = figures([student.total, ...tasks.map(({ name }) => student.tasks[name])]);
        return [[start, ...marks, nameRules(student.brokenRules, lang)], ...rest.map((part) => [part])];
      }),
    ]).map((row) => row[0]?.text ?? "");
  const longestName = Math.max(...students.map(({ name }) => name.length));
  const excessOf = (headings: string[][]): number =>
    Math.max(...draw(headings, longestName).map(({ length }) => length)) - COLUMNS;

  const names = tasks.map(({ name }) => name);
  const numbers = names.map((_, index) => `#${index + 1}`);
  const named = [[names], inTwoRows(names)].find((headings) => excessOf(headings) <= 0);
  const headings = named ?? [numbers];
  const rows = draw(headings, Math.max(MIN_NAME_WIDTH, longestName - excessOf(headings)));
  const legend = names.map((name, index) => `${numbers[index]}\u00a0${name}`).join(", ");
  return [
    ...(named ? [] : wrap(legend, COLUMNS).replaceAll("\u00a0", " ").split("\n")),
    ...rows.map((row, index) => (index < headings.length ? styled("bold", row) : [{ text: row }])),
  ];
}

/** With the first word of each name above the rest. */
function inTwoRows(names: string[]): string[][] {
  const above = names.map((name) => /^\p{Ll}+(?:[ _-]|(?=\p{Lu}))/u.exec(name)?.[0] ?? "");
  return [above, names.map((name, index) => name.slice(above[index]?.length))];
}

export function markRows(students: Student[], { tasks, handIn }: Scheme, lang: Lang): Cell[][] {
  const words = MARKING_WORDS[lang];
  const ifRules = (cell: string): string[] => (handIn.package || handIn.tag ? [cell] : []);
  return [
    [
      words.student,
      words.total,
      ...tasks.map(({ name }) => name),
      words.notes,
      ...ifRules(GRADEBOOK_WORDS[lang].brokenRules),
    ],
    ...students.map((student) => [
      student.name,
      student.total,
      ...tasks.map(({ name }) => student.tasks[name]),
      student.notes.join("\n").slice(0, MAX_CELL_LENGTH),
      ...ifRules(nameRules(student.brokenRules, lang)),
    ]),
  ];
}
