import { findClass, findUsed, type Source, type StudentSource } from "../hand-ins/java-sources.ts";
import { blank } from "../hand-ins/java-text.ts";
import type { Lang } from "../words/language.ts";

/** What goes to the compiler. */
export interface Program {
  className: string;
  sources: Source[];
}

export const EXERCISE = "SetIMig";
export const RANDOMIZER = "ItbRandomizer";

/** The exercise, the student's classes that it uses, and our randomizer wherever theirs may be looked for. */
export function assemble(all: StudentSource[], randomizer: string, lang: Lang): Program {
  const exercise = findClass(all, EXERCISE, lang);
  const used = findUsed(exercise, all, lang, [RANDOMIZER]);
  const ours = randomizerPackages(used, all).map((name) => ({
    path: `${RANDOMIZER}.java`,
    text: name ? `package ${name}; ${randomizer}` : randomizer,
  }));
  return {
    className: exercise.package ? `${exercise.package}.${EXERCISE}` : EXERCISE,
    sources: [...used.map(withoutRandomizer), ...ours],
  };
}

/** One in each package that the code names also keeps an unused `import a.b.*` from failing. */
function randomizerPackages(used: StudentSource[], all: StudentSource[]): string[] {
  const imported = new RegExp(String.raw`\bimport\s+(?:static\s+)?([^\s;]+)\.${RANDOMIZER}\b`, "g");
  const packages = used.flatMap((user) => [
    user.package,
    ...all.map((other) => other.package).filter((name) => name && user.qualifiers.has(name)),
    ...[...user.text.matchAll(imported)].map(([, name = ""]) => name),
  ]);
  return [...new Set(packages)];
}

/** A lone file may have the randomizer pasted into it. */
function withoutRandomizer({ path, text, declarations }: StudentSource): Source {
  const { start = 0, end = start } = declarations.find(({ name }) => name === RANDOMIZER) ?? {};
  return { path, text: text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end) };
}
