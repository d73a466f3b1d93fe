import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { getEncoding } from "encoding-sniffer";
import { Refusal } from "../system/refusal.ts";
import type { JavaFile } from "./files.ts";
import { blank, type Outline, outline } from "./java-text.ts";
import type { NoteWords } from "./note-words.ts";

export interface Source {
  path: string;
  text: string;
}

/** What goes to the compiler. */
export interface Program {
  className: string;
  sources: Source[];
}

export interface StudentSource extends Source, Outline {
  /** Its encoding is known, so its accents are as the student wrote them. */
  legible: boolean;
}

export const EXERCISE = "SetIMig";
export const RANDOMIZER = "ItbRandomizer";
export const BUILD_FOLDER = /(^|\/)(out|build|target|bin)\//;
const BOM_BYTES = 3;
const MAX_LISTED = 4;

/** A class hands in a mixture, so `encoding` is only for the files that are not Unicode. */
export function readSource({ path, bytes }: JavaFile, encoding?: string): StudentSource {
  const defaultEncoding = isUtf8(bytes) ? "utf-8" : (encoding ?? "utf-8");
  const decoder = new TextDecoder(getEncoding(bytes, { defaultEncoding, maxBytes: BOM_BYTES }));
  const text = decoder.decode(bytes).replace(/\r\n?/g, "\n");
  return { path, text, legible: decoder.encoding !== "utf-8" || isUtf8(bytes), ...outline(text) };
}

/** The exercise, the student's classes that it uses, and our randomizer wherever theirs may be looked for. */
export function assemble(all: StudentSource[], randomizer: string, words: NoteWords): Program {
  const exercise = findExercise(all, words);
  const used = findUsed(exercise, all);
  const illegible = used.find(({ legible }) => !legible);
  if (illegible) throw new Refusal(words.notUtf8(illegible.path));
  const ours = randomizerPackages(used, all).map((name) => ({
    path: `${RANDOMIZER}.java`,
    text: name ? `package ${name}; ${randomizer}` : randomizer,
  }));
  return {
    className: exercise.package ? `${exercise.package}.${EXERCISE}` : EXERCISE,
    sources: [...used.map(withoutRandomizer), ...ours],
  };
}

export function declares({ declarations }: Outline, type: string): boolean {
  return declarations.some(({ name, nested }) => name === type && !nested);
}

function isNamed({ path }: Source, type: string): boolean {
  return posix.basename(path) === `${type}.java`;
}

/** Those that pass, unless none does. */
function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  return items.some(test) ? items.filter(test) : items;
}

function findExercise(all: StudentSource[], words: NoteWords): StudentSource {
  // A file too broken to declare anything still goes to the compiler, which can say what is wrong with it.
  const isBroken = (source: StudentSource): boolean =>
    isNamed(source, EXERCISE) && source.declarations.length === 0;
  const declaring = preferring(
    all.filter((source) => declares(source, EXERCISE) || isBroken(source)),
    (source) => !isBroken(source),
  );
  const copies = preferring(declaring, ({ path }) => !BUILD_FOLDER.test(path));
  const [first] = copies;
  if (!first) {
    const alike = all.find((source) => posix.basename(source.path).match(/set.?[iy].?mig/i));
    const name = alike?.declarations[0]?.name;
    throw new Refusal(alike && name ? words.misnamed(alike.path, name) : words.noExercise);
  }
  const versions = new Map(copies.map(({ text, path }) => [text.replace(/\s+/g, " ").trim(), path]));
  if (versions.size === 1) return first;
  const paths = [...versions.values()];
  throw new Refusal(words.several(paths.length, paths.slice(0, MAX_LISTED).join(", ")));
}

/** The term's other exercises are left out, since they need not compile. */
function findUsed(exercise: StudentSource, all: StudentSource[]): StudentSource[] {
  const distance = ({ path }: Source): number =>
    posix.relative(`/${exercise.path}`, `/${path}`).split("/").length;
  const nearestFirst = all.toSorted((a, b) => distance(a) - distance(b));
  const used = [exercise];
  for (const user of used) {
    const inReach = nearestFirst.filter(
      (other) => other.package === user.package || user.qualifiers.has(other.package),
    );
    for (const name of user.names) {
      if (name === RANDOMIZER || user.declarations.some((own) => own.name === name)) continue;
      const declaring = inReach.filter((other) => declares(other, name));
      if (declaring.some((other) => used.includes(other))) continue;
      const meant = preferring(declaring, (other) => user.text.includes(`${other.package}.${name}`));
      used.push(...preferring(meant, (other) => isNamed(other, name)).slice(0, 1));
    }
  }
  return used;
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
