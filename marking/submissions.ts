import { readdir, stat } from "node:fs/promises";
import { basename, join, parse, resolve } from "node:path";
import { BUILD_FOLDER, declares, readSource } from "../hand-ins/java-sources.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import { JAVA, LITTER, listZip, OTHER_ARCHIVE, readSubmission, ZIP } from "./files.ts";
import { NOTE_WORDS } from "./note-words.ts";
import { EXERCISE, RANDOMIZER } from "./sources.ts";
import { MARKING_WORDS } from "./words.ts";

export interface Submission {
  name: string;
  path: string;
}

export interface SubmissionList {
  submissions: Submission[];
  /** Files among a class's submissions that are none. */
  leftOut: string[];
}

/** `cat` is where the exercise's package starts. */
const PROJECT_SIGN = /^(src|cat|\.idea|\.project|.*\.iml|pom\.xml|(build|settings)\.gradle.*|SetIMig\.java)$/;
const MOODLE_STUDENT = /_assignsubmission_file_?$/;
/** Two may be a student's work and an old copy of it. */
const SMALLEST_CLASS = 3;

/** Each path is a submission, or a folder that holds one for each student. */
export async function listSubmissions(paths: string[], lang: Lang): Promise<SubmissionList> {
  const listings = await Promise.all(paths.map((path) => list(path, lang)));
  const byPath = new Map(
    listings.flatMap(({ submissions }) => submissions).map((one) => [resolve(one.path), one]),
  );
  return { submissions: [...byPath.values()], leftOut: listings.flatMap(({ leftOut }) => leftOut) };
}

async function list(path: string, lang: Lang): Promise<SubmissionList> {
  const words = MARKING_WORDS[lang];
  const found = await stat(path).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Refusal(code === "ENOENT" ? words.notFound(path) : NOTE_WORDS[lang].unreadable(path, message));
  });
  const isFolder = found.isDirectory();
  const alone = { submissions: [submissionAt(path, isFolder)], leftOut: [] };
  if (!isFolder) {
    if (ZIP.test(path) && (await isMoodleDownload(path))) throw new Refusal(words.wholeClass(path));
    if (isWork(path)) return alone;
    throw new Refusal(words.notASubmission(path));
  }
  const names = await readdir(path);
  const listing = await listClass(path, names, lang);
  const looksAlone = MOODLE_STUDENT.test(resolve(path)) || names.some((name) => PROJECT_SIGN.test(name));
  if (looksAlone && !(await isClass(listing.submissions, lang))) return alone;
  if (listing.submissions.length === 0) throw new Refusal(words.emptyFolder(path));
  return listing;
}

async function listClass(folder: string, names: string[], lang: Lang): Promise<SubmissionList> {
  const listing: SubmissionList = { submissions: [], leftOut: [] };
  for (const name of names.toSorted(new Intl.Collator(lang, { numeric: true }).compare)) {
    if (LITTER.test(name)) continue;
    const path = join(folder, name);
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
    if (isFolder || (isWork(name) && name !== `${RANDOMIZER}.java`))
      listing.submissions.push(submissionAt(path, isFolder));
    else listing.leftOut.push(name);
  }
  return listing;
}

/** A class's folder looks like a project too, once the teacher has opened it in an editor. */
async function isClass(entries: Submission[], lang: Lang): Promise<boolean> {
  let exercises = 0;
  for (const { path } of entries) {
    if (BUILD_FOLDER.test(`${basename(path)}/`)) continue;
    const contents = await readSubmission(path, NOTE_WORDS[lang]).catch(() => undefined);
    if (contents?.files.some((file) => declares(readSource(file), EXERCISE))) exercises++;
    if (exercises === SMALLEST_CLASS) return true;
  }
  return false;
}

/** As one submission it would get 0, for having several exercises. A zip that cannot be read is told of later. */
async function isMoodleDownload(zip: string): Promise<boolean> {
  const folders = (await listZip(zip).catch(() => [])).flatMap((path) => path.split("/"));
  return new Set(folders.filter((name) => MOODLE_STUDENT.test(name) && !LITTER.test(name))).size > 1;
}

/** An archive that cannot be read counts, so that its student gets a row and a reason. */
function isWork(name: string): boolean {
  return [JAVA, ZIP, OTHER_ARCHIVE].some((kind) => kind.test(name));
}

function submissionAt(path: string, isFolder: boolean): Submission {
  const { base, name } = parse(resolve(path));
  return { name: (isFolder ? base : name).normalize(), path };
}
