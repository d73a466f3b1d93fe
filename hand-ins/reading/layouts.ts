// Opens a path down to its students, and says which entries are whose.
import { join } from "node:path";
import { Refusal } from "../../system/refusal.ts";
import { type Entry, isArchive, isFolder, isLitter, isLoose, ZIP } from "./entries.ts";
import { exceeds, MAX_CLASS_ENTRIES, READING } from "./limits.ts";
import { isRepeat, readMoodleName, saysNothing, stemOf, withoutRepeat } from "./names.ts";
import { hasRepeats, holdsClass, oneOrMany, SMALLEST_CLASS } from "./one-or-many.ts";
import { type Sought, type Survey, survey } from "./survey.ts";
import { type Layout, READING_WORDS } from "./words.ts";
import { asPart, type Part, whyUnread } from "./work.ts";
import { openZip } from "./zip.ts";

/** A hand-in that has yet to get its name in the class. */
export interface Found {
  layout: Layout;
  /** By the names of its files. */
  name: string;
  /** By its package. */
  owner?: string;
  participant?: string;
  path: string;
  parts: Part[];
  /** What else came from Moodle, such as `onlinetext`. */
  otherKinds?: string[];
}

/** An entry, and how it was reached. */
interface Place {
  entry: Entry;
  path: string;
  zipDepth: number;
}

type Seen = Place & Survey;

const PROJECT_SIGN =
  /^(src|\.git|\.idea|\.vscode|\.project|nbproject|.*\.iml|pom\.xml|(build|settings)\.gradle.*)$/;
const MAX_LISTED = 4;

export class Finder {
  /** What stood among a class's hand-ins and is none. */
  readonly leftOut: string[] = [];

  constructor(private readonly sought: Sought) {}

  async find(entry: Entry, path: string): Promise<Found[]> {
    const place = { entry, path, zipDepth: 0 };
    if (readMoodleName(entry.name)) return this.moodleStudents([place]);
    const words = READING_WORDS[this.sought.lang];
    if (!this.isCandidate(entry)) throw new Refusal(words.notAHandIn(path));
    const wrappers: Entry[] = [];
    const students = await this.findClass(place, wrappers);
    if (students) return students;
    const holdsWork = (inner: Entry): boolean => !isLitter(inner.name) && this.isCandidate(inner);
    if (isFolder(entry) && !(await entry.list()).some(holdsWork)) throw new Refusal(words.noHandIns(path));
    const { owners, packageNames } = await survey(entry, new Set(), this.sought);
    const name =
      this.nameAlone(wrappers.filter((wrapper) => !packageNames.includes(wrapper.name))) ?? stemOf(entry);
    return [{ layout: "alone", name, owner: onlyOne(owners), path, parts: [asPart(entry)] }];
  }

  /** Nothing, if it is one student's. `wrappers` gets the entries that hold all of it, from the outermost. */
  private async findClass(place: Place, wrappers: Entry[] = []): Promise<Found[] | undefined> {
    wrappers.push(place.entry);
    const all = await this.open(place);
    if (!all) return undefined;
    const visible = all.filter(({ entry }) => !isLitter(entry.name));
    if (visible.some(({ entry }) => readMoodleName(entry.name))) return this.moodleClass(visible);

    const candidates = new Set<Place>();
    for (const one of visible)
      if (this.isCandidate(one.entry) && !(await isReports(one.entry))) candidates.add(one);
    const others = visible.filter((one) => !candidates.has(one));
    const isProject = all.some(({ entry }) => PROJECT_SIGN.test(entry.name));
    const [first] = candidates;
    if (!first) return undefined;
    if (candidates.size === 1)
      return first.entry.name === "src" ? undefined : this.findClass(first, isProject ? [] : wrappers);

    const entries = await this.surveyAll([...candidates]);
    const students =
      (isProject ? undefined : await this.classBesideNoCode(entries)) ??
      (this.isClass(place, entries, isProject) ? await this.students(entries) : undefined);
    if (students) this.leaveOut(others);
    return students;
  }

  /** A class may be wrapped together with folders that hold no work, such as the statement's. */
  private async classBesideNoCode(entries: Seen[]): Promise<Found[] | undefined> {
    const [only, another] = entries.filter(({ entry, hasCode }) => hasCode || isArchive(entry));
    const students = only && !another ? await this.findClass(only) : undefined;
    if (!students || students.length < SMALLEST_CLASS) return undefined;
    this.leaveOut(entries.filter((one) => one !== only));
    return students;
  }

  /** What a folder or a zip holds. A zip that cannot be opened may be one student's, who is told why later. */
  private async open({ entry, path, zipDepth }: Place): Promise<Place[] | undefined> {
    const { lang } = this.sought;
    const placed = (entries: Entry[], depth: number): Place[] =>
      entries
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .map((inner) => ({ entry: inner, path: join(path, inner.name), zipDepth: depth }));
    if (isFolder(entry)) {
      const entries = await entry.list().catch((error) => {
        throw new Refusal(whyUnread(path, error, lang));
      });
      return placed(entries, zipDepth);
    }
    if (!ZIP.test(entry.name) || zipDepth === READING.zipDepth) return undefined;
    if (entry.disk === undefined && exceeds(entry.size, READING.zipMB)) return undefined;
    const zip = await openZip(entry, MAX_CLASS_ENTRIES).catch(() => undefined);
    return zip && placed(await zip.folder.list(), zipDepth + 1);
  }

  private isClass({ path }: Place, entries: Seen[], isProject: boolean): boolean {
    const zipped = entries.some(({ zipDepth }) => zipDepth > 0);
    const verdict = oneOrMany({ entries, isProject, zipped }, this.sought);
    if (verdict !== "ambiguous") return verdict === "class";
    const coded = entries.filter(({ hasCode }) => hasCode);
    throw new Refusal(READING_WORDS[this.sought.lang].ambiguous(path, listNames(coded)));
  }

  /** An entry a student, but a group's folder is opened, and a loose file goes with the code that uses it. */
  private async students(entries: Seen[]): Promise<Found[]> {
    const layout = hasRepeats(entries) ? "classroom" : "entries";
    const loose = entries.filter(({ entry }) => isLoose(entry));
    const spare = loose.filter(({ hasMain }) => !hasMain);
    const helpers = new Map(loose.map((user) => [user, this.helpersOf(user, spare)]));
    const used = new Set([...helpers.values()].flat());
    const found: Found[] = [];
    for (const one of entries.filter((one) => !used.has(one))) {
      const group = holdsClass(one) ? await this.findClass(one) : undefined;
      found.push(...(group ?? [asStudent(layout, one, helpers.get(one))]));
    }
    return found;
  }

  /** Of several loose files of one name, a main file uses the one in its own package. */
  private helpersOf(user: Seen, spare: Seen[]): Seen[] {
    return user.uses.flatMap((name) => {
      const own = spare.filter(
        ({ entry, owners }) => withoutRepeat(stemOf(entry)) === name && owners[0] === user.owners[0],
      );
      if (own.length <= 1) return own;
      throw new Refusal(READING_WORDS[this.sought.lang].whoseFile(user.path, listNames(own)));
    });
  }

  /** Work that the teacher put beside Moodle's, such as a late student's, is marked too. */
  private async moodleClass(places: Place[]): Promise<Found[]> {
    const others = places.filter(({ entry }) => !readMoodleName(entry.name));
    const seen = await this.surveyAll(others.filter(({ entry }) => this.isCandidate(entry)));
    // Moodle's own zip may lie beside what it unpacked to.
    const late = seen.filter((one) => !holdsClass(one) && (one.hasCode || isArchive(one.entry)));
    this.leaveOut(others.filter(({ entry }) => !late.some((one) => one.entry === entry)));
    return [...this.moodleStudents(places), ...late.map((one) => asStudent("entries", one))];
  }

  private moodleStudents(places: Place[]): Found[] {
    return places.flatMap(({ entry, path }): Found[] => {
      const moodle = readMoodleName(entry.name);
      if (!moodle) return [];
      const { student, participant, kind, file } = moodle;
      const layout = file ? "moodleFlat" : "moodleFolders";
      const part = file ? { entry, path: file } : asPart(entry);
      const [parts, otherKinds] = kind === "file" ? [[part], []] : [[], [kind]];
      return [{ layout, name: student, participant, path, parts, otherKinds }];
    });
  }

  private async surveyAll(places: Place[]): Promise<Seen[]> {
    const loose = places.filter(({ entry }) => isLoose(entry));
    const neighbours = new Set(loose.map(({ entry }) => withoutRepeat(stemOf(entry))));
    const seen: Seen[] = [];
    for (const place of places)
      seen.push({ ...place, ...(await survey(place.entry, neighbours, this.sought)) });
    return seen;
  }

  private leaveOut(places: Place[]): void {
    this.leftOut.push(...places.map(({ entry }) => entry.name));
  }

  /** A zip's name is the likeliest to be the student's, and then the innermost folder's that is in no zip. */
  private nameAlone(wrappers: Entry[]): string | undefined {
    const zipped = wrappers.findIndex(isArchive);
    const outside = zipped < 0 ? wrappers : wrappers.slice(0, zipped);
    const stems = [...outside, ...wrappers.filter(isArchive)].map(stemOf);
    const { mainName, packageRule } = this.sought;
    return stems.findLast((stem) => isRepeat(stem) || !saysNothing(stem, mainName, packageRule));
  }

  /** An archive that cannot be read counts, so that its student gets a row and a reason. */
  private isCandidate(entry: Entry): boolean {
    return !isLoose(entry) || this.sought.isCode(entry.name);
  }
}

function asStudent(layout: Layout, one: Seen, helpers: Seen[] = []): Found {
  const parts = [one, ...helpers].map(({ entry }) => asPart(entry));
  return { layout, name: stemOf(one.entry), owner: onlyOne(one.owners), path: one.path, parts };
}

/** The pages that an earlier run wrote among the hand-ins. */
async function isReports(entry: Entry): Promise<boolean> {
  const inside = isFolder(entry) ? await entry.list().catch(() => []) : [];
  const names = inside.map(({ name }) => name).filter((name) => !isLitter(name));
  return names.includes("index.html") && names.every((name) => name.endsWith(".html"));
}

function listNames(places: Place[]): string {
  return places
    .slice(0, MAX_LISTED)
    .map(({ entry }) => entry.name)
    .join(", ");
}

function onlyOne(names: string[]): string | undefined {
  return names.length === 1 ? names[0] : undefined;
}
