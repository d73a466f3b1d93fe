// Which of a hand-in's Java files go to the compiler.
import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { getEncoding } from "encoding-sniffer";
import { distance as editDistance } from "fastest-levenshtein";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import { NotMarked, type WorkFile } from "./hand-in.ts";
import { type Outline, outline } from "./java-text.ts";
import { SOURCE_WORDS } from "./source-words.ts";

export interface Source {
  path: string;
  text: string;
}

export interface StudentSource extends Source, Outline {
  /** Its encoding is known, so its accents are as the student wrote them. */
  legible: boolean;
}

export const JAVA = /\.java$/i;
export const BUILD_FOLDER = /(^|\/)(out|build|target|bin)\//;
const BOM_BYTES = 3;
const MAX_LISTED = 4;

/** A class hands in a mixture, so `encoding` is only for the files that are not Unicode. */
export function readText(bytes: Buffer, encoding?: string): { text: string; legible: boolean } {
  const defaultEncoding = isUtf8(bytes) ? "utf-8" : (encoding ?? "utf-8");
  const decoder = new TextDecoder(getEncoding(bytes, { defaultEncoding, maxBytes: BOM_BYTES }));
  const text = decoder.decode(bytes).replace(/\r\n?/g, "\n");
  return { text, legible: decoder.encoding !== "utf-8" || isUtf8(bytes) };
}

export function readSource({ path, bytes }: WorkFile, encoding?: string): StudentSource {
  const { text, legible } = readText(bytes, encoding);
  return { path, text, legible, ...outline(text) };
}

export function declares({ declarations }: Outline, type: string): boolean {
  return declarations.some(({ name, nested }) => name === type && !nested);
}

function isNamed({ path }: Source, type: string): boolean {
  return posix.basename(path) === `${type}.java`;
}

/** Those that pass, unless none does. */
export function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  return items.some(test) ? items.filter(test) : items;
}

/**
 * A file too broken to declare anything still goes to the compiler, which can say what is wrong with it.
 * One of Java 25 that declares no class is known by its name, or by having most of the class's `methods`.
 */
export function mayHold(source: StudentSource, className: string, methods: string[] = []): boolean {
  if (source.compact && methods.filter((name) => source.names.has(name)).length > methods.length / 2)
    return true;
  const classless = source.compact || source.declarations.length === 0;
  return declares(source, className) || (classless && isNamed(source, className));
}

/** Refuses work without the class. Of two that differ, nobody can say which was meant. */
export function findClass(
  all: StudentSource[],
  className: string,
  lang: Lang,
  methods: string[] = [],
): StudentSource {
  const words = SOURCE_WORDS[lang];
  const holders = preferring(
    all.filter((source) => mayHold(source, className, methods)),
    (source) => mayHold(source, className),
  );
  const declaring =
    holders.length > 0
      ? preferring(holders, (source) => declares(source, className))
      : findRenamed(all, className);
  const copies = preferring(declaring, ({ path }) => !BUILD_FOLDER.test(path));
  const [first] = copies;
  if (!first) {
    const alike = all.find(({ declarations: [own] }) => own && isAlike(own.name, className));
    const hint = alike ? ` ${words.misnamed(alike.path, `${alike.declarations[0]?.name}`)}` : "";
    throw new Refusal(words.noClass(className) + hint);
  }
  const versions = new Map(copies.map(({ text, path }) => [text.replace(/\s+/g, " ").trim(), path]));
  if (versions.size === 1) return first;
  const paths = [...versions.values()];
  throw new NotMarked(words.several(paths.length, className, paths.slice(0, MAX_LISTED).join(", ")));
}

/** A file that declares no class has only its name to go by, and that is often changed to the student's. */
function findRenamed(all: StudentSource[], className: string): StudentSource[] {
  const nameOf = ({ path }: Source): string => posix.basename(path).replace(JAVA, "");
  // Beside a class of nearly the right name, it is the Main.java with which an IDE starts a project.
  if (all.some(({ compact, declarations: [own] }) => !compact && own && isAlike(own.name, className)))
    return [];
  const compact = all.filter((source) => source.compact);
  const alike = preferring(compact, (source) => isAlike(nameOf(source), className));
  return preferring(alike, (source) => nameOf(source) !== "Main");
}

function isAlike(name: string, className: string): boolean {
  const [own, wanted] = [name.toLowerCase(), className.toLowerCase()];
  return own.includes(wanted) || editDistance(own, wanted) <= wanted.length / 3;
}

/** A file and those that it uses, but for the classes `provided`. The term's other exercises need not compile. */
export function findUsed(
  root: StudentSource,
  all: StudentSource[],
  lang: Lang,
  provided: string[] = [],
): StudentSource[] {
  const distance = ({ path }: Source): number =>
    posix.relative(`/${root.path}`, `/${path}`).split("/").length;
  const nearestFirst = all.toSorted((a, b) => distance(a) - distance(b));
  const used = [root];
  for (const user of used) {
    const inReach = nearestFirst.filter(
      (other) => other.package === user.package || user.qualifiers.has(other.package),
    );
    for (const name of user.names) {
      if (provided.includes(name) || user.declarations.some((own) => own.name === name)) continue;
      const declaring = inReach.filter((other) => declares(other, name));
      if (declaring.some((other) => used.includes(other))) continue;
      const meant = preferring(declaring, (other) => user.text.includes(`${other.package}.${name}`));
      used.push(...preferring(meant, (other) => isNamed(other, name)).slice(0, 1));
    }
  }
  const illegible = used.find(({ legible }) => !legible);
  if (illegible) throw new NotMarked(SOURCE_WORDS[lang].notUtf8(illegible.path));
  return used;
}
