// A backup's file: a zip of `data/` and `manifest.json`. Its format is in docs/architecture.md, and is for good.
import { createHash, type Hash } from "node:crypto";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { mkdir, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { ZipFile as ZipWriter } from "yazl";
import { filesIn } from "./snapshot.ts";

const FORMAT = 1;
const MANIFEST = "manifest.json";
const LONGEST_MANIFEST = 65_536;
const DATA = "data/";
const PRIVATE_FILE = 0o100600;
const NEW_AND_PRIVATE = { flags: "wx", mode: 0o600, flush: true };

interface Manifest {
  format: number;
  madeAt: string;
  /** Of the names too, which a zip's own checksums leave out. */
  sha256: string;
}

export class BackupFault extends Error {
  constructor(readonly kind: "damaged" | "tooNew") {
    super(kind);
  }
}

export async function pack(folder: string, file: string, madeAt: Date, signal: AbortSignal): Promise<void> {
  // Not zip.js, which holds 16 KB for each entry until the end.
  const zip = new ZipWriter();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): unknown => output.destroy(error);
  // Entries are opened in turn, so the manifest's digest is of all the others.
  const add = (name: string, open: () => Iterable<Buffer> | AsyncIterable<Buffer>): void =>
    zip.addReadStreamLazy(name, { mtime: madeAt, mode: PRIVATE_FILE }, (opened) =>
      opened(null, Readable.from(open()).on("error", fail)),
    );
  zip.on("error", fail);
  const digest = createHash("sha256");
  for (const path of filesIn(folder)) {
    const { size } = statSync(join(folder, path));
    add(DATA + path, () => digested(digest, DATA + path, size, createReadStream(join(folder, path))));
  }
  add(MANIFEST, () => {
    const manifest: Manifest = { format: FORMAT, madeAt: madeAt.toISOString(), sha256: digest.digest("hex") };
    return [Buffer.from(JSON.stringify(manifest))];
  });
  zip.end();
  await pipeline(output, createWriteStream(file, NEW_AND_PRIVATE), { signal });
}

/** Gives when the backup was made. If it throws, what it wrote in `folder` is not to be used. */
export async function unpack(file: string, folder: string, signal: AbortSignal): Promise<Date> {
  try {
    const manifest = await readManifest(file);
    const madeAt = new Date(manifest.madeAt);
    const digest = createHash("sha256");
    for await (const [entry, zip] of entriesOf(file)) {
      const { fileName, uncompressedSize } = entry;
      if (fileName === MANIFEST) continue;
      if (!fileName.startsWith(DATA)) throw new BackupFault("damaged");
      const path = join(folder, fileName.slice(DATA.length));
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      const bytes = digested(digest, fileName, uncompressedSize, await zip.openReadStreamPromise(entry));
      await pipeline(bytes, createWriteStream(path, NEW_AND_PRIVATE), { signal });
      // An object that has just been written to counts as live, and a year of them would fill the server.
      await utimes(path, madeAt, madeAt);
    }
    if (digest.digest("hex") !== manifest.sha256) throw new BackupFault("damaged");
    return madeAt;
  } catch (error) {
    // A full disk or a missing file is no fault of the backup's.
    if (error instanceof BackupFault || (error as NodeJS.ErrnoException).syscall) throw error;
    throw new BackupFault("damaged");
  }
}

async function readManifest(file: string): Promise<Manifest> {
  for await (const [entry, zip] of entriesOf(file)) {
    if (entry.fileName !== MANIFEST || entry.uncompressedSize > LONGEST_MANIFEST) continue;
    const manifest: Manifest = JSON.parse(await text(await zip.openReadStreamPromise(entry)));
    if (manifest.format > FORMAT) throw new BackupFault("tooNew");
    if (manifest.format === FORMAT && Date.parse(manifest.madeAt) > 0) return manifest;
  }
  throw new BackupFault("damaged");
}

/** yauzl throws at a name that could lead out of the folder: one that is absolute, or has `..` or a backslash. */
async function* entriesOf(file: string): AsyncGenerator<[Entry, ZipFile]> {
  const zip = await openPromise(file, { strictFileNames: true, autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) yield [entry, zip];
  } finally {
    zip.close();
  }
}

async function* digested(
  digest: Hash,
  name: string,
  size: number,
  bytes: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  digest.update(`${name}\0${size}\0`);
  for await (const chunk of bytes) {
    digest.update(chunk);
    yield chunk;
  }
}
