import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { glob } from "tinyglobby";
import { fromBufferPromise, openPromise, type ZipFile } from "yauzl";
import { Refusal } from "../system/refusal.ts";
import { exceeds, READING } from "./limits.ts";
import type { NoteWords } from "./note-words.ts";

export interface JavaFile {
  /** Within the submission, with `/`. It is only shown, and never written to. */
  path: string;
  bytes: Buffer;
}

export interface Contents {
  files: JavaFile[];
  /** About what could not be read. The rest may still hold the exercise. */
  notes: string[];
}

export const JAVA = /\.java$/i;
export const ZIP = /\.zip$/i;
export const OTHER_ARCHIVE = /\.(rar|7z|tar|gz|tgz)$/i;
/** What systems and editors leave behind, such as `._SetIMig.java` and `.history/`. */
export const LITTER = /(^|\/)(\.[^./]|__MACOSX(\/|$))/;

/** The Java files of a submission. Zips are read in memory, so nothing in one can be written anywhere. */
export async function readSubmission(path: string, words: NoteWords): Promise<Contents> {
  const reader = new Reader(words);
  if (!(await stat(path)).isDirectory()) await reader.readFromDisk(path, basename(path));
  else {
    const found = await glob("**", { cwd: path, followSymbolicLinks: false, ignore: "**/node_modules" });
    for (const name of found.sort())
      if (!LITTER.test(name)) await reader.readFromDisk(join(path, name), name);
  }
  return reader;
}

/** The first paths in a zip, as far as the limit on entries. */
export async function listZip(file: string): Promise<string[]> {
  const zip = await openPromise(file);
  const paths: string[] = [];
  try {
    for await (const { fileName } of zip.eachEntry()) if (paths.push(fileName) === READING.entries) break;
  } finally {
    zip.close();
  }
  return paths;
}

class Reader implements Contents {
  readonly files: JavaFile[] = [];
  readonly notes: string[] = [];
  private entries = 0;
  private unpacked = 0;

  constructor(private readonly words: NoteWords) {}

  async readFromDisk(file: string, path: string): Promise<void> {
    if (OTHER_ARCHIVE.test(path)) this.notes.push(this.words.otherArchive(path));
    if (!JAVA.test(path) && !ZIP.test(path)) return;
    await this.attempt(path, async () => {
      const { size } = await stat(file);
      if (JAVA.test(path)) return this.readJava(path, size, () => readFile(file));
      if (exceeds(size, READING.zipMB)) throw new Refusal(this.words.tooBig(path, READING.zipMB));
      return this.readZip(path, await openPromise(file), 1);
    });
  }

  private async readZip(zipPath: string, zip: ZipFile, depth: number): Promise<void> {
    try {
      if (this.entries + zip.entryCount > READING.entries) {
        throw new Refusal(this.words.tooManyEntries(zipPath, READING.entries));
      }
      this.entries += zip.entryCount;
      for await (const entry of zip.eachEntry()) {
        // The library holds each entry to the size that it declares.
        const { fileName, uncompressedSize: size } = entry;
        const path = `${zipPath}/${fileName}`;
        const unpack = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(entry));
        if (LITTER.test(fileName)) continue;
        if (JAVA.test(fileName)) await this.readJava(path, size, unpack);
        else if (ZIP.test(fileName) && depth < READING.zipDepth) {
          await this.attempt(path, async () => {
            this.spend(path, size);
            await this.readZip(path, await fromBufferPromise(await unpack()), depth + 1);
          });
        }
      }
    } finally {
      zip.close();
    }
  }

  private async readJava(path: string, size: number, read: () => Promise<Buffer>): Promise<void> {
    if (exceeds(size, READING.javaFileMB)) this.notes.push(this.words.tooBig(path, READING.javaFileMB));
    else {
      this.spend(path, size);
      this.files.push({ path, bytes: await read() });
    }
  }

  private spend(path: string, size: number): void {
    const { unpackedMB } = READING;
    if (exceeds(this.unpacked + size, unpackedMB)) throw new Refusal(this.words.tooMuch(path, unpackedMB));
    this.unpacked += size;
  }

  /** A file that fails gives a note, and nothing else: half a zip might hold the wrong one of two copies. */
  private async attempt(path: string, read: () => Promise<void>): Promise<void> {
    const before = this.files.length;
    try {
      await read();
    } catch (error) {
      const { message } = error as Error;
      this.files.length = before;
      this.notes.push(error instanceof Refusal ? message : this.words.unreadable(path, message));
    }
  }
}
