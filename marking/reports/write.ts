import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Lang } from "../../words/language.ts";
import type { Exercise } from "../exercise.ts";
import type { MarkedClass } from "../mark-class.ts";
import { classPage } from "./class-page.ts";
import { studentPage } from "./student-page.ts";

/** The teacher's page has the first, and Windows keeps the rest for itself. */
const RESERVED = /^(index|con|prn|aux|nul|(com|lpt)\d)$/i;
const MAX_NAME_LENGTH = 60;

/** Writes a page for each student and one for the teacher, into a folder that exists. */
export async function writeReports(
  folder: string,
  { students, alike }: MarkedClass,
  exercise: Exercise,
  lang: Lang,
): Promise<void> {
  const files = fileNames(students.map(({ name }) => name));
  for (const [index, student] of students.entries())
    await writeFile(join(folder, files[index] as string), studentPage(student, exercise, lang));
  const rows = students.map((student, index) => ({ ...student, file: files[index] }));
  await writeFile(join(folder, "index.html"), classPage(rows, alike, exercise, lang));
}

/** Each is one that every system can hold, and differs from the rest in more than its capitals. */
export function fileNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const words = name.normalize().match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? ["_"];
    const stem = [...words.join(" ")].slice(0, MAX_NAME_LENGTH).join("");
    let free = stem;
    for (let copy = 2; RESERVED.test(free) || taken.has(free.toLowerCase()); copy++)
      free = `${stem} (${copy})`;
    taken.add(free.toLowerCase());
    return `${free}.html`;
  });
}
