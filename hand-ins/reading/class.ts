// From the paths that a teacher gives to one hand-in for each student.
import { dirname, resolve } from "node:path";
import { Refusal } from "../../system/refusal.ts";
import type { HandIn } from "../hand-in.ts";
import { onDisk } from "./entries.ts";
import { Finder, type Found } from "./layouts.ts";
import { distinctNames, isRepeat, saysNothing, withoutRepeat } from "./names.ts";
import { expandPatterns } from "./patterns.ts";
import type { Sought } from "./survey.ts";
import { READING_WORDS } from "./words.ts";
import { readWork, whyUnread } from "./work.ts";

export interface Class {
  /** In the order of their names. */
  handIns: HandIn[];
  /** The first line to show: how many students, and in which layout. */
  found: string;
  /** A line on what stood among the hand-ins and is none. */
  leftOut?: string;
}

/** Refuses a path that is missing, holds no work or is ambiguous. A student's trouble never stops the rest. */
export async function findHandIns(paths: string[], sought: Sought): Promise<Class> {
  const { lang } = sought;
  const words = READING_WORDS[lang];
  const finder = new Finder(sought);
  const byPath = new Map<string, Found>();
  for (const path of await expandPatterns(paths)) {
    const entry = await onDisk(path).catch((error: NodeJS.ErrnoException) => {
      throw new Refusal(error.code === "ENOENT" ? words.notFound(path) : whyUnread(path, error, lang));
    });
    for (const found of await finder.find(entry, path)) byPath.set(resolve(found.path), found);
  }

  const students = joinMoodleParts([...byPath.values()]);
  const names = nameStudents(students, sought);
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const handIns = students.map((student, index) => toHandIn(student, names[index] as string, sought));
  const layouts = students.map(({ layout }) =>
    layout === "alone" && students.length > 1 ? "paths" : layout,
  );
  const leftOut = [...new Set(finder.leftOut)];
  return {
    handIns: handIns.sort((a, b) => compare(a.name, b.name)),
    found: words.found(
      students.length,
      [...new Set(layouts)].map((layout) => words.layouts[layout]).join("; "),
    ),
    leftOut: leftOut.length > 0 ? words.leftOut(leftOut.join(", ")) : undefined,
  };
}

/** Moodle gives a student a folder for each kind of submission, or a name for each file. */
function joinMoodleParts(all: Found[]): Found[] {
  const students = new Map<string, Found>();
  for (const found of all) {
    const { name, participant, path, parts, otherKinds } = found;
    const key = otherKinds ? JSON.stringify([resolve(dirname(path)), name, participant]) : resolve(path);
    const known = students.get(key);
    known?.parts.push(...parts);
    known?.otherKinds?.push(...(otherKinds ?? []));
    if (!known) students.set(key, found);
  }
  return [...students.values()];
}

/** The package names a student whose file's name says nothing, or is one that a classmate gave too. */
function nameStudents(students: Found[], { mainName, packageRule }: Sought): string[] {
  const repeated = new Set(
    students.filter(({ name }) => isRepeat(name)).map(({ name }) => withoutRepeat(name)),
  );
  return distinctNames(
    students.map(({ name, owner, participant, path }) => {
      const isNameless =
        repeated.has(withoutRepeat(name)) ||
        (students.length > 1 && saysNothing(name, mainName, packageRule));
      if (owner && isNameless) return [owner, `${owner} (${name})`, `${owner} (${path})`];
      return [name, `${name} (${participant ?? owner ?? path})`, `${name} (${path})`];
    }),
  );
}

function toHandIn({ path, participant, parts, otherKinds }: Found, name: string, { lang }: Sought): HandIn {
  return {
    name,
    path,
    participant,
    read: async (wanted) =>
      parts.length > 0
        ? readWork(parts, wanted, lang)
        : { files: [], unread: [READING_WORDS[lang].noFiles([...new Set(otherKinds)].join(", "))] },
  };
}
