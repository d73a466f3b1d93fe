// Reads one hand-in, within the limits.
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import type { Work, WorkFile } from "../hand-in.ts";
import { JAVA } from "../java-sources.ts";
import { type Entry, type File, isFolder, isSkipped, OTHER_ARCHIVE, ZIP } from "./entries.ts";
import { exceeds, READING } from "./limits.ts";
import { READING_WORDS } from "./words.ts";
import { openZip, ZipFault } from "./zip.ts";

/** An entry of a hand-in, and its path there: empty for a folder that is the hand-in itself. */
export interface Part {
  entry: Entry;
  path: string;
}

export function asPart(entry: Entry): Part {
  return { entry, path: isFolder(entry) ? "" : entry.name };
}

export async function readWork(parts: Part[], wanted: (path: string) => boolean, lang: Lang): Promise<Work> {
  const reader = new Reader(wanted, lang);
  for (const { entry, path } of parts) await reader.read(entry, path, 0);
  return { files: reader.files, unread: reader.unread };
}

/** The sentence for whatever went wrong in reading a path. */
export function whyUnread(path: string, error: unknown, lang: Lang): string {
  const words = READING_WORDS[lang];
  const { message, syscall } = error as NodeJS.ErrnoException;
  if (error instanceof Refusal) return message;
  if (syscall) return words.unreadable(path, message);
  return words.unreadable(path, words.zipFaults[error instanceof ZipFault ? error.kind : "damaged"]);
}

class Reader implements Work {
  readonly files: WorkFile[] = [];
  readonly unread: string[] = [];
  private readonly spent = { entries: 0, zipped: 0, unpacked: 0 };

  constructor(
    private readonly wanted: (path: string) => boolean,
    private readonly lang: Lang,
  ) {}

  /** A zip that fails gives a sentence and nothing else: half of it might hold the wrong one of two copies. */
  async read(entry: Entry, path: string, zipDepth: number): Promise<void> {
    const before = this.files.length;
    try {
      await this.visit(entry, path, zipDepth);
    } catch (error) {
      this.files.length = before;
      this.unread.push(whyUnread(path || entry.name, error, this.lang));
    }
  }

  private async visit(entry: Entry, path: string, zipDepth: number): Promise<void> {
    if (isFolder(entry)) {
      const entries = (await entry.list()).sort((a, b) => (a.name < b.name ? -1 : 1));
      for (const inner of entries) {
        const innerPath = path ? `${path}/${inner.name}` : inner.name;
        if (inner.isLink || isSkipped(innerPath)) continue;
        if (isFolder(inner) || !ZIP.test(inner.name)) await this.visit(inner, innerPath, zipDepth);
        else await this.read(inner, innerPath, zipDepth);
      }
    } else if (ZIP.test(path)) await this.visitZip(entry, path, zipDepth + 1);
    else if (OTHER_ARCHIVE.test(path)) this.unread.push(READING_WORDS[this.lang].otherArchive(path));
    else if (this.wanted(path)) await this.keep(entry, path);
  }

  private async visitZip(file: File, path: string, zipDepth: number): Promise<void> {
    const words = READING_WORDS[this.lang];
    const { zipMB, entries } = READING;
    if (zipDepth > READING.zipDepth) throw new Refusal(words.tooDeep(path, READING.zipDepth));
    if (exceeds(this.spent.zipped + file.size, zipMB)) throw new Refusal(words.tooBig(path, zipMB));
    // A zip on disk is not held in memory.
    if (file.disk === undefined) this.spent.zipped += file.size;
    const zip = await openZip(file, entries - this.spent.entries);
    if (!zip) throw new Refusal(words.tooManyEntries(path, entries));
    this.spent.entries += zip.count;
    await this.visit(zip.folder, path, zipDepth);
  }

  private async keep(file: File, path: string): Promise<void> {
    const words = READING_WORDS[this.lang];
    const { unpackedMB } = READING;
    const fileMB = JAVA.test(path) ? READING.javaFileMB : READING.fileMB;
    if (exceeds(file.size, fileMB)) {
      this.unread.push(words.tooBig(path, fileMB));
      return;
    }
    if (exceeds(this.spent.unpacked + file.size, unpackedMB))
      throw new Refusal(words.tooMuch(path, unpackedMB));
    this.spent.unpacked += file.size;
    this.files.push({ path, bytes: await file.read() });
  }
}
