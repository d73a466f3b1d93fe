// Whose a hand-in is, by the names of its files.
import { posix } from "node:path";
import { type Entry, isFolder } from "./entries.ts";

export interface MoodleName {
  student: string;
  /** Moodle's default group has none. */
  participant?: string;
  /** `file`, or another kind of submission, such as `onlinetext`. */
  kind: string;
  /** In a flat download, the name that the student gave the file. */
  file: string;
}

const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z0-9]+)(?:_?\.zip|_(.*))?$/s;
/** Drive and browsers number the files that would have the same name. */
const REPEAT = /\s*\(\d+\)$/;
/** What anybody might call their work, and the codes of modules and units. */
const COMMON_WORD = new RegExp(
  `^(${[
    "(m|mp|uf|ra|ud|dam|daw|asix|asir|smx|smr|v)\\d*",
    "(practi[cq]|pro[jy]ec?t|e[jx]erci[cs]|activi[td]|entreg|lliurament|iterativ)[a-z]{0,3}\\d*",
    "(tarea|tasca|task)s?\\d*",
    "src|main|java|code|codi|codigo|untitled\\d*|master|final|copy|copia|old|backup|archive|arxiu|archivo|de|the",
  ].join("|")})$`,
);

export function readMoodleName(name: string): MoodleName | undefined {
  const [, student, participant, kind = "", file = ""] = MOODLE.exec(name) ?? [];
  return student === undefined ? undefined : { student, participant, kind, file };
}

/** A folder's name, or a file's without its extension. */
export function stemOf(entry: Entry): string {
  return isFolder(entry) ? entry.name : posix.parse(entry.name).name.replace(/\.tar$/i, "");
}

export function isRepeat(stem: string): boolean {
  return REPEAT.test(stem);
}

export function withoutRepeat(stem: string): string {
  return stem.replace(REPEAT, "");
}

/** The student's own part of a package. What comes after it may be wrong, and the name is still theirs. */
export function ownerOf(javaPackage: string, rule = ""): string | undefined {
  const [wanted, found] = [rule.split("."), javaPackage.split(".")];
  const own = wanted.indexOf("*");
  const fits = own >= 0 && wanted.slice(0, own).every((name, index) => name === found[index]);
  return (fits && found[own]) || undefined;
}

/** Whether a name has no word but the exercise's and the commonest. A number alone may be a student's. */
export function saysNothing(stem: string, mainName: string, packageRule = ""): boolean {
  const asked = [...wordsOf(mainName), wordsOf(mainName).join(""), ...wordsOf(packageRule)];
  const words = wordsOf(withoutRepeat(stem)).filter((word) => !/^\d+$/.test(word));
  return words.length > 0 && words.every((word) => asked.includes(word) || COMMON_WORD.test(word));
}

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "");
  return (
    plain
      .replace(/(?<=\p{L})(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu})/gu, " ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Each takes the first of its names that no other has, whatever the case, since names become files. */
export function distinctNames(choices: string[][]): string[] {
  let names = choices.map(([first = ""]) => first);
  for (let round = 1; choices.some(({ length }) => round < length); round++) {
    const counts = new Map<string, number>();
    for (const name of names) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
    names = names.map((name, index) =>
      counts.get(name.toLowerCase()) === 1 ? name : (choices[index]?.[round] ?? name),
    );
  }
  return names;
}
