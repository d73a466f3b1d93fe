// What a teacher is told of a hand-in that costs no points: the rules that it breaks, and what it is the same as.
import { posix } from "node:path";
import type { HandIn, WorkFile } from "../../hand-ins/hand-in.ts";
import { findClass, findUsed, JAVA, readSource } from "../../hand-ins/java-sources.ts";
import { ifRefused } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import type { HandInRules } from "../hand-in-rules.ts";
import { RANDOMIZER } from "../sources.ts";
import { fingerprint } from "./likeness.ts";
import { GRADEBOOK_WORDS } from "./words.ts";

export type Rule = keyof HandInRules;

export interface Inspection {
  name: string;
  brokenRules: Rule[];
  fingerprint?: string;
}

export interface Asked {
  className: string;
  rules: HandInRules;
  encoding?: string;
  lang: Lang;
}

const IN_GIT = /(^|\/)\.git\//;

/** Of work whose class cannot be found, nothing is said. */
export async function inspect({ name, read }: HandIn, asked: Asked): Promise<Inspection> {
  const { className, rules, encoding, lang } = asked;
  const { files } = await read((path) => JAVA.test(path) || IN_GIT.test(path));
  const sources = files.filter(({ path }) => !IN_GIT.test(path)).map((file) => readSource(file, encoding));
  const inspection: Inspection = { name, brokenRules: [] };
  try {
    const main = findClass(sources, className, lang);
    if (rules.package && !fitsPackage(main.package, rules.package)) inspection.brokenRules.push("package");
    if (rules.tag && lacksTag(files, main.path, rules.tag)) inspection.brokenRules.push("tag");
    inspection.fingerprint = fingerprint(findUsed(main, sources, lang, [RANDOMIZER]).map(({ text }) => text));
  } catch (error) {
    ifRefused(error);
  }
  return inspection;
}

/** For a table's cell. */
export function nameRules(broken: Rule[] | undefined, lang: Lang): string {
  return (broken ?? []).map((rule) => GRADEBOOK_WORDS[lang].rules[rule]).join(", ");
}

/** A sentence for each rule that somebody broke. */
export function explainRules(students: { brokenRules?: Rule[] }[], rules: HandInRules, lang: Lang): string[] {
  const broken = new Set(students.flatMap(({ brokenRules = [] }) => brokenRules));
  return [...broken].sort().map((rule) => GRADEBOOK_WORDS[lang].asked[rule](`${rules[rule]}`));
}

function fitsPackage(found: string, rule: string): boolean {
  const [names, wanted] = [found.split("."), rule.split(".")];
  return (
    found !== "" &&
    names.length === wanted.length &&
    wanted.every((name, at) => name === "*" || name === names[at])
  );
}

/**
 * Whether the repository around a file is known to lack a tag. Its files are read and git is not run, since
 * git would obey the student's configuration.
 */
function lacksTag(files: WorkFile[], path: string, tag: string): boolean {
  const texts = new Map(files.map((file) => [file.path, file.bytes]));
  const folders = path.split("/").map((_, depth, names) => posix.join(...names.slice(0, depth), ".git"));
  const git = folders.findLast((folder) => texts.has(`${folder}/HEAD`));
  // A repository that keeps its tags in a reftable has this in place of a branch.
  if (!git || texts.get(`${git}/HEAD`)?.includes("refs/heads/.invalid")) return false;
  const packed = `${texts.get(`${git}/packed-refs`) ?? ""}`.split(/\r?\n/);
  return !texts.has(`${git}/refs/tags/${tag}`) && !packed.some((line) => line.endsWith(` refs/tags/${tag}`));
}
