// A first look into an entry of a folder, to tell a student's work from a part of it and from a class.
import { posix } from "node:path";
import type { Lang } from "../../words/language.ts";
import type { WorkFile } from "../hand-in.ts";
import { JAVA, readSource } from "../java-sources.ts";
import type { Entry } from "./entries.ts";
import { ownerOf, readMoodleName } from "./names.ts";
import { readWork } from "./work.ts";

/** What the students were asked to hand in. */
export interface Sought {
  lang: Lang;
  /** Whether a file may be a student's code, by its path. */
  isCode(path: string): boolean;
  /** Whether a file of code is the one that each student hands in once, and not one that it uses. */
  isMain(file: WorkFile): boolean;
  /** What the exercise calls that file, such as `SetIMig`. */
  mainName: string;
  /** What else it may be called. */
  otherNames?: string[];
  /** The Java package that was asked for, with `*` for the part that is the student's own. */
  packageRule?: string;
  signal?: AbortSignal;
}

export interface Survey {
  entry: Entry;
  hasCode: boolean;
  hasMain: boolean;
  /** Whose work it is, by the packages of its main files, or else of all its code. */
  owners: string[];
  /** The parts of its main file's package. */
  packageNames: string[];
  /** It is a folder that stands for part of a Java package, so it is within a project. */
  isPackage: boolean;
  holdsMoodleNames: boolean;
  /** Which of the `neighbours` its main file names. */
  uses: string[];
}

/** `neighbours` are the names, with no extension, of the loose files beside the entry. */
export async function survey(entry: Entry, neighbours: Set<string>, sought: Sought): Promise<Survey> {
  sought.signal?.throwIfAborted();
  let holdsMoodleNames = false;
  const wanted = (path: string): boolean => {
    holdsMoodleNames ||= path.split("/").some(readMoodleName);
    return !holdsMoodleNames && sought.isCode(path);
  };
  const { files } = await readWork([{ entry, path: entry.name }], wanted, sought.lang);
  const mains = files.filter(sought.isMain);
  const sources = (mains.length > 0 ? mains : files).map((file) => ({
    path: file.path,
    package: JAVA.test(file.path) ? readSource(file).package : "",
  }));
  const named = mains.flatMap(({ bytes }) => bytes.toString().match(/[\p{L}\p{N}_$]+/gu) ?? []);
  return {
    entry,
    hasCode: files.length > 0,
    hasMain: mains.length > 0,
    owners: detached(sources.flatMap((source) => ownerOf(source.package, sought.packageRule) ?? [])),
    packageNames: detached(sources[0]?.package.split(".") ?? []),
    isPackage: sources.some((source) =>
      `/${source.package.replaceAll(".", "/")}`.endsWith(`/${posix.dirname(source.path)}`),
    ),
    holdsMoodleNames,
    uses: detached(named.filter((name) => neighbours.has(name))),
  };
}

/** Each name once. They are copied, since a slice of a text keeps the whole text in memory. */
function detached(names: string[]): string[] {
  return structuredClone([...new Set(names)]);
}
