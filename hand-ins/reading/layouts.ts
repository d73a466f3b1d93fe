// Whether a path is one student's work or a class's, and which entries are whose.
import { join } from "node:path";
import { Refusal } from "../../system/refusal.ts";
import { BUILD_FOLDER } from "../java-sources.ts";
import { type Entry, isFolder, isLitter, OTHER_ARCHIVE, ZIP } from "./entries.ts";
import { exceeds, MAX_CLASS_ENTRIES, READING } from "./limits.ts";
import { isRepeat, readMoodleName, saysNothing, stemOf, withoutRepeat } from "./names.ts";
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

const PROJECT_SIGN =
  /^(src|\.git|\.idea|\.vscode|\.project|nbproject|.*\.iml|pom\.xml|(build|settings)\.gradle.*)$/;
/** Two may be a student's work and an old copy of it. */
const SMALLEST_CLASS = 3;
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

    const candidates = visible.filter(({ entry }) => this.isCandidate(entry));
    const isProject = all.some(({ entry }) => PROJECT_SIGN.test(entry.name));
    const [first] = candidates;
    if (!first) return undefined;
    if (candidates.length === 1)
      return first.entry.name === "src" ? undefined : this.findClass(first, isProject ? [] : wrappers);

    const surveys = await this.surveyAll(candidates);
    if (!this.isClass(place, surveys, isProject, first.zipDepth > 0)) return undefined;
    this.leftOut.push(
      ...visible.filter(({ entry }) => !this.isCandidate(entry)).map(({ entry }) => entry.name),
    );
    return this.students(candidates, surveys);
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

  private isClass({ path }: Place, surveys: Survey[], isProject: boolean, zipped: boolean): boolean {
    const { lang, mainName } = this.sought;
    const ambiguous = (among: Survey[]): never => {
      const names = among.slice(0, MAX_LISTED).map(({ entry }) => entry.name);
      throw new Refusal(READING_WORDS[lang].ambiguous(path, names.join(", ")));
    };
    if (surveys.some(holdsClass)) return true;
    const holders = surveys.filter(({ hasMain, entry }) => hasMain && !BUILD_FOLDER.test(`${entry.name}/`));
    const coded = surveys.filter(({ hasCode }) => hasCode);
    const owners = new Set((holders.length > 1 ? holders : coded).flatMap((one) => one.owners));
    const hasBareMain = holders.some(
      ({ entry }) => !isFolder(entry) && !ZIP.test(entry.name) && stemOf(entry) === mainName,
    );
    const hasRepeats = surveys.some(({ entry }) => isRepeat(stemOf(entry)));

    if (holders.length > 1) {
      const many = holders.length >= SMALLEST_CLASS || owners.size > 1;
      if (holders.some(({ entry }) => entry.name === "src")) return many && ambiguous(holders);
      if (hasRepeats || owners.size > 1) return true;
      if (owners.size === 1 && holders.every(({ entry }) => this.saysNothing(stemOf(entry)))) return false;
      if (many) return true;
      return !hasBareMain && (!isProject || ambiguous(holders));
    }

    const others = surveys.filter((one) => !holders.includes(one));
    if (hasRepeats && !isProject) return true;
    if (isProject || hasBareMain || surveys.some(({ isPackage }) => isPackage)) return false;
    if (others.every(({ entry }) => holders[0]?.uses.includes(stemOf(entry)))) return false;
    // On disk a teacher gathered them. A zip may as well be a student's, with the term's other projects.
    if (!zipped || owners.size > 1 || others.every(({ entry }) => isArchive(entry))) return true;
    if (coded.length <= 1 || owners.size === 1 || coded.every(({ entry }) => !isFolder(entry))) return false;
    return ambiguous(coded);
  }

  /** An entry a student, but a group's folder is opened, and a loose file goes with the code that uses it. */
  private async students(places: Place[], surveys: Survey[]): Promise<Found[]> {
    const layout = surveys.some(({ entry }) => isRepeat(stemOf(entry))) ? "classroom" : "entries";
    const helpers = this.shareHelpers(places, surveys);
    const shared = new Set([...helpers.values()].flat());
    const found: Found[] = [];
    for (const [index, one] of surveys.entries()) {
      const place = places[index] as Place;
      if (shared.has(one)) continue;
      const group = holdsClass(one) && (await this.findClass(place));
      const parts = [one, ...(helpers.get(one) ?? [])].map(({ entry }) => asPart(entry));
      const student: Found = {
        layout,
        name: stemOf(one.entry),
        owner: onlyOne(one.owners),
        path: place.path,
        parts,
      };
      found.push(...(group || [student]));
    }
    return found;
  }

  /** The loose files that each loose main file uses: those of its own package, when there are several of a name. */
  private shareHelpers(places: Place[], surveys: Survey[]): Map<Survey, Survey[]> {
    const loose = surveys.filter(({ entry }) => isLoose(entry));
    const spare = loose.filter(({ hasMain }) => !hasMain);
    const helpers = new Map<Survey, Survey[]>();
    for (const user of loose) {
      const used = user.uses.flatMap((name) => {
        const named = spare.filter(({ entry }) => withoutRepeat(stemOf(entry)) === name);
        const own = named.filter(({ owners }) => owners[0] === user.owners[0]);
        if (own.length <= 1) return own;
        const { path } = places[surveys.indexOf(user)] as Place;
        const names = own.slice(0, MAX_LISTED).map(({ entry }) => entry.name);
        throw new Refusal(READING_WORDS[this.sought.lang].whoseFile(path, names.join(", ")));
      });
      helpers.set(user, used);
    }
    return helpers;
  }

  /** Work that the teacher put beside Moodle's, such as a late student's, is marked too. */
  private async moodleClass(places: Place[]): Promise<Found[]> {
    const others = places.filter(({ entry }) => !readMoodleName(entry.name));
    const found = this.moodleStudents(places);
    for (const { entry, path } of others) {
      const seen = this.isCandidate(entry) ? await survey(entry, new Set(), this.sought) : undefined;
      // Moodle's own zip may lie beside what it unpacked to.
      if (seen && !holdsClass(seen) && (seen.hasCode || isArchive(entry)))
        found.push({
          layout: "entries",
          name: stemOf(entry),
          owner: onlyOne(seen.owners),
          path,
          parts: [asPart(entry)],
        });
      else this.leftOut.push(entry.name);
    }
    return found;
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

  private async surveyAll(places: Place[]): Promise<Survey[]> {
    const loose = places.filter(({ entry }) => isLoose(entry));
    const neighbours = new Set(loose.map(({ entry }) => withoutRepeat(stemOf(entry))));
    const surveys: Survey[] = [];
    for (const { entry } of places) surveys.push(await survey(entry, neighbours, this.sought));
    return surveys;
  }

  /** A zip's name is the likeliest to be the student's, and then the innermost folder's that is in no zip. */
  private nameAlone(wrappers: Entry[]): string | undefined {
    const zipped = wrappers.findIndex(isArchive);
    const outside = zipped < 0 ? wrappers : wrappers.slice(0, zipped);
    const stems = [...outside, ...wrappers.filter(isArchive)].map(stemOf);
    return stems.findLast((stem) => isRepeat(stem) || !this.saysNothing(stem));
  }

  private saysNothing(stem: string): boolean {
    return saysNothing(stem, this.sought.mainName, this.sought.packageRule);
  }

  /** An archive that cannot be read counts, so that its student gets a row and a reason. */
  private isCandidate(entry: Entry): boolean {
    return !isLoose(entry) || this.sought.isCode(entry.name);
  }
}

function isArchive(entry: Entry): boolean {
  return !isFolder(entry) && (ZIP.test(entry.name) || OTHER_ARCHIVE.test(entry.name));
}

function isLoose(entry: Entry): boolean {
  return !isFolder(entry) && !isArchive(entry);
}

function holdsClass({ holdsMoodleNames, hasMain, owners }: Survey): boolean {
  return holdsMoodleNames || (hasMain && owners.length >= SMALLEST_CLASS);
}

function onlyOne(names: string[]): string | undefined {
  return names.length === 1 ? names[0] : undefined;
}
