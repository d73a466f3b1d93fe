import type { JavaProgram } from "../hand-ins/java-build.ts";
import { findClass, findUsed, type Source, type StudentSource } from "../hand-ins/java-sources.ts";
import { blank, codeOf, literals, outline } from "../hand-ins/java-text.ts";
import type { Lang } from "../words/language.ts";
import type { Case } from "./cases.ts";

/** What an exercise asks of a program. */
interface Wanted {
  className: string;
  tasks: { cases: Case[] }[];
}

export const RANDOMIZER = "ItbRandomizer";
const STATIC_CALL = /([\p{L}\p{N}_$]+)\.([\p{L}\p{N}_$]+)\(/gu;

/** The exercise's class, those that it or a case uses, and our randomizer wherever theirs may be looked for. */
export function assemble(
  all: StudentSource[],
  { className, tasks }: Wanted,
  randomizer: string,
  lang: Lang,
): JavaProgram {
  const main = findClass(all, className, lang, methodsCalled({ className, tasks }));
  const inCases = tasks.flatMap(({ cases }) => cases.flatMap(({ code }) => [...outline(code).names]));
  const names = new Set([...main.names, ...inCases]);
  const used = findUsed(
    { ...main, names },
    all.filter((source) => source !== main),
    lang,
    [RANDOMIZER, className],
  );
  const ours = randomizerPackages(used, all).map((name) => ({
    path: `${RANDOMIZER}.java`,
    text: name ? `package ${name}; ${randomizer}` : randomizer,
  }));
  return {
    className: main.package ? `${main.package}.${className}` : className,
    sources: [...used.map(withoutRandomizer), ...ours],
  };
}

/** Those of its class that the cases call, but for `main`, which any program has. */
export function methodsCalled({ className, tasks }: Wanted): string[] {
  const called = tasks
    .flatMap(({ cases }) => cases.flatMap(({ code }) => [...codeOf(code).matchAll(STATIC_CALL)]))
    .flatMap(([, owner, method = ""]) => (owner === className && method !== "main" ? method : []));
  return [...new Set(called)];
}

export function literalsOf({ sources }: JavaProgram): string[] {
  return sources.flatMap(({ text }) => literals(text));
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
