import { expect, test } from "vitest";
import { classPage } from "../../../marking/reports/class-page.ts";
import { LANGS } from "../../../words/language.ts";

const EXERCISE = { title: "Digits", points: 3, tasks: [{ name: "sum", points: 3 }], handIn: { tag: "v1" } };
const cause = (key: string, cost: number) => ({ key, summary: `It printed <${key}>.`, cost, tasks: ["sum"] });
const student = (name: string, total: number | null, ...causes) => {
  const notes = total === null ? ["Not marked: a <rar>"] : [];
  return { name, total, tasks: { sum: total }, notes, causes, file: `${name}.html` };
};
const STUDENTS = [
  student("Anna #1", 3),
  { ...student("<script>", 2.1, cause("colon", 0.3), cause("colon", 0.6)), brokenRules: ["tag"] },
  student("Carla", 0, cause("loop", 2.9), cause("colon", 0.1)),
  student("Dani", 2.7, cause("space", 0.3)),
  student("Eva", null),
];
const textOf = (page: string) => page.replace(/<style>.*<\/style>/s, "").replace(/(<[^>]*>|\s)+/g, " ");
const page = classPage(STUDENTS, [["Anna #1", "Dani"]], EXERCISE, "en");

test("the spread leaves out whoever was not marked, and a mark on an edge goes up", () => {
  expect(textOf(page)).toContain(
    "Marked: 4. Mean: 1.95. Median: 2.4. 2.7 to 3 2 2.4 to under 2.7 0 2.1 to under 2.4 1 1.8 to under 2.1 0",
  );
  expect(textOf(page)).toContain("0 to under 0.3 1");
  expect(textOf(page)).toContain("Eva – –");
});

test("faults go by how many students have them, and then by their cost", () => {
  expect(textOf(page)).toMatch(
    /faults sum: It printed \S*colon.* 2 students. Mean points lost: 0.5. .*loop.* 1 student. .*space/,
  );
});

test("it tells of rules and of the same code, links to each page, and keeps students' text as text", () => {
  expect(textOf(page)).toMatch(/2.1 2.1 tag .*has no tag v1.*The same code.*Anna #1; Dani/);
  expect(page).toContain('<a href="./Anna%20%231.html">Anna #1</a>');
  expect(page).not.toMatch(/<(script|colon|rar)/);
});

test.each(LANGS)("in %s, no figure is missing, even when nobody was marked", (lang) => {
  for (const students of [STUDENTS, [student("Eva", null)]])
    expect(classPage(students, [], EXERCISE, lang)).not.toMatch(/NaN|undefined|null|Infinity/);
});
