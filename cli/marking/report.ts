import type { Mark } from "../../marking/mark.ts";
import type { Task } from "../../marking/scheme.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import type { Lang } from "../../words/language.ts";
import { localDecimal, NO_FIGURE } from "../../words/numbers.ts";
import type { Cell } from "../../words/spreadsheet.ts";
import { type Line, styled, tabulate } from "../shell/lines.ts";

/** A spreadsheet's cell holds no more. */
const MAX_CELL_LENGTH = 32_000;

/** The notes come first, so that the table is what stays on the screen. */
export function describeMarks(marks: Mark[], scheme: Task[], lang: Lang): Line[] {
  const words = MARKING_WORDS[lang];
  const figure = (points: number | null): string =>
    points === null ? NO_FIGURE : localDecimal(points, lang);
  const unmarked = marks.filter(({ total }) => total === null).length;
  const most = scheme.reduce((sum, { points }) => sum + points, 0);
  // Without their verbs, the tasks' names leave room for the students' in 80 columns.
  const [heading, ...rows] = tabulate([
    [words.student, words.total, ...scheme.map(({ name }) => name.replace(/^(getCard|play)/, ""))],
    [words.outOf, ...[most, ...scheme.map(({ points }) => points)].map(figure)],
    ...marks.map(({ name, total, tasks }) => [name, ...[total, ...Object.values(tasks)].map(figure)]),
  ]);
  return [
    ...marks.flatMap(({ name, total, notes }) =>
      notes.length === 0
        ? []
        : [
            styled("bold", `${name}: ${total === null ? words.noMark : `${figure(total)}/${most}`}`),
            ...notes.map((note) => `- ${note}`),
            "",
          ],
    ),
    styled("bold", heading?.[0]?.text ?? ""),
    ...rows,
    ...(unmarked > 0 ? ["", words.notMarkedCount(unmarked, marks.length)] : []),
  ];
}

export function markRows(marks: Mark[], scheme: Task[], lang: Lang): Cell[][] {
  const words = MARKING_WORDS[lang];
  return [
    [words.student, words.total, ...scheme.map(({ name }) => name), words.notes],
    ...marks.map(({ name, total, tasks, notes }) => [
      name,
      total,
      ...Object.values(tasks),
      notes.join("\n").slice(0, MAX_CELL_LENGTH),
    ]),
  ];
}
