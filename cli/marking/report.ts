import type { Exercise, Task } from "../../marking/exercise.ts";
import { explainRules, nameRules } from "../../marking/gradebook/inspect.ts";
import { GRADEBOOK_WORDS } from "../../marking/gradebook/words.ts";
import type { MarkedClass, Student } from "../../marking/mark-class.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import type { Lang } from "../../words/language.ts";
import { localDecimal, NO_FIGURE } from "../../words/numbers.ts";
import type { Cell } from "../../words/spreadsheet.ts";
import { type Line, styled, tabulate } from "../shell/lines.ts";

/** What the table needs of an exercise. */
type Scheme = Pick<Exercise, "handIn"> & { tasks: Pick<Task, "name" | "points">[] };

/** A spreadsheet's cell holds no more. */
const MAX_CELL_LENGTH = 32_000;
/** Past this, the tasks' names leave no room for the students' in 80 columns. */
const MAX_HEADINGS_LENGTH = 40;

/** The notes come first, so that the table is what stays on the screen. */
export function describeMarks(
  { students, alike }: MarkedClass,
  { tasks, handIn }: Scheme,
  lang: Lang,
): Line[] {
  const words = MARKING_WORDS[lang];
  const figure = (points: number | null | undefined): string =>
    typeof points === "number" ? localDecimal(points, lang) : NO_FIGURE;
  const most = tasks.reduce((sum, { points }) => sum + points, 0);
  const unmarked = students.filter(({ total }) => total === null).length;
  const aboutRules = explainRules(students, handIn, lang);
  const headings = headingRows(tasks.map(({ name }) => name));
  const table = tabulate([
    ...headings.slice(0, -1).map((row) => ["", "", ...row]),
    [
      words.student,
      words.total,
      ...(headings.at(-1) ?? []),
      aboutRules.length > 0 ? GRADEBOOK_WORDS[lang].rulesColumn : "",
    ],
    [words.outOf, ...[most, ...tasks.map(({ points }) => points)].map(figure)],
    ...students.map((student) => [
      student.name,
      ...[student.total, ...tasks.map(({ name }) => student.tasks[name])].map(figure),
      nameRules(student.brokenRules, lang),
    ]),
  ]);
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
    ...paragraph(GRADEBOOK_WORDS[lang].brokenRules, aboutRules),
    ...table.map((row, index) => (index < headings.length ? styled("bold", row[0]?.text ?? "") : row)),
    ...(unmarked > 0 ? ["", words.notMarkedCount(unmarked, students.length)] : []),
  ];
}

/** Long names take two rows, with their first word above the rest. */
function headingRows(names: string[]): string[][] {
  const above = names.map((name) => /^\p{Ll}+(?:[ _-]|(?=\p{Lu}))/u.exec(name)?.[0] ?? "");
  if (names.join("").length <= MAX_HEADINGS_LENGTH || above.join("") === "") return [names];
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
