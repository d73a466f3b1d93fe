import { isUtf8 } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { fromBufferPromise, getFileNameLowLevel, openPromise, Entry as ZipEntry, type ZipFile } from "yauzl";
import { type Entry, type File, type Folder, isSkipped } from "./entries.ts";

/** A path on disk, or the bytes of a zip that was inside another. */
type Source = string | Buffer;

const METHOD = { stored: 0, deflate: 8, deflate64: 9 };
const UTF8_FLAG = 0x800;
/** Windows in Spain writes names in code page 850. These are its capitals, as code page 437 reads them. */
const CP850: Record<string, string> = {
  "╡": "Á",
  "╖": "À",
  "╘": "È",
  "╓": "Í",
  "╪": "Ï",
  α: "Ó",
  π: "Ò",
  Θ: "Ú",
};

/**
 * A zip as a folder, or nothing if it has more entries than that. Nothing is extracted, and no file stays open.
 * `count` is how many entries it has.
 */
export async function openZip(
  file: File,
  maxEntries: number,
): Promise<{ folder: Folder; count: number } | undefined> {
  const source = file.disk ?? (await file.read());
  return withZip(source, async (zip) => {
    if (zip.entryCount > maxEntries) return undefined;
    const folder = new ZippedFolder(file.name);
    for await (const entry of zip.eachEntry()) folder.add(source, entry);
    return { folder, count: zip.entryCount };
  });
}

async function withZip<T>(source: Source, use: (zip: ZipFile) => Promise<T>): Promise<T> {
  // yauzl would refuse a whole zip for one odd name.
  const options = { decodeStrings: false, autoClose: false };
  const zip = await (typeof source === "string"
    ? openPromise(source, options)
    : fromBufferPromise(source, options));
  return use(zip).finally(() => zip.close());
}

function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string {
  // macOS writes UTF-8 without saying so.
  const flag = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag;
  const path = getFileNameLowLevel(flag, fileNameRaw, extraFields, false).normalize();
  return flag & UTF8_FLAG ? path : path.replace(/./g, (letter) => CP850[letter] ?? letter);
}

class ZippedFolder implements Folder {
  private readonly entries = new Map<string, Entry>();

  constructor(readonly name: string) {}

  async list(): Promise<Entry[]> {
    return [...this.entries.values()];
  }

  /** Of litter only the first name is kept, since `.idea` tells a project. */
  add(source: Source, entry: ZipEntry): void {
    const path = pathOf(entry);
    const names = path.split("/").filter((name) => !/^\.{0,2}$/.test(name));
    let folder: ZippedFolder = this;
    for (const [depth, name] of names.entries()) {
      const skipped = isSkipped(names.slice(0, depth + 1).join("/"));
      const known = folder.entries.get(name);
      if (depth === names.length - 1 && !path.endsWith("/")) {
        if (!(known instanceof ZippedFolder)) folder.entries.set(name, new ZippedFile(name, source, entry));
        return;
      }
      const inner = known instanceof ZippedFolder ? known : new ZippedFolder(name);
      folder.entries.set(name, inner);
      if (skipped) return;
      folder = inner;
    }
  }
}

/** A class's zip has one for each file, so it keeps only the numbers that lead to the bytes. */
class ZippedFile implements File {
  readonly size: number;
  private readonly place: Pick<ZipEntry, "relativeOffsetOfLocalHeader" | "compressedSize">;
  private readonly method: number;
  private readonly checksum: number;
  private readonly encrypted: boolean;

  constructor(
    readonly name: string,
    private readonly source: Source,
    entry: ZipEntry,
  ) {
    const { relativeOffsetOfLocalHeader, compressedSize } = entry;
    this.size = entry.uncompressedSize;
    this.place = { relativeOffsetOfLocalHeader, compressedSize };
    this.method = entry.compressionMethod;
    this.checksum = entry.crc32;
    this.encrypted = entry.isEncrypted();
  }

  async read(): Promise<Buffer> {
    if (this.encrypted) throw new ZipFault("password");
    // No method doubles a file, so the limits on `size` bound this too.
    if (this.place.compressedSize > 2 * this.size + 1024) throw new ZipFault("damaged");
    const entry = Object.assign(new ZipEntry(), this.place);
    const packed = await withZip(this.source, async (zip) =>
      Buffer.concat(await (await zip.openReadStreamPromise(entry, { decodeFileData: false })).toArray()),
    );
    const bytes = await this.unpack(packed);
    if (bytes.length !== this.size || crc32(bytes) !== this.checksum) throw new ZipFault("damaged");
    return bytes;
  }

  private async unpack(packed: Buffer): Promise<Buffer> {
    if (this.method === METHOD.stored) return packed;
    if (this.method === METHOD.deflate64) return inflate64(packed, this.size, this.checksum);
    if (this.method !== METHOD.deflate) throw new ZipFault("method");
    return inflateRawSync(packed, { maxOutputLength: this.size + 1 });
  }
}

export class ZipFault extends Error {
  constructor(readonly kind: "password" | "damaged" | "method") {
    super(kind);
  }
}

/** zip.js has Deflate64, but holds 5 KB for each entry that it lists. So it is given a zip of this one alone. */
async function inflate64(packed: Buffer, uncompressedSize: number, checksum: number): Promise<Buffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  const header = { compressionMethod: METHOD.deflate64, uncompressedSize, crc32: checksum };
  await writer.add("file", new Uint8ArrayReader(packed), { passThrough: true, ...header });
  const reader = new ZipReader(new Uint8ArrayReader(await writer.close()), { useWebWorkers: false });
  const [entry] = await reader.getEntries();
  if (entry?.directory !== false) throw new ZipFault("damaged");
  return Buffer.from(await entry.arrayBuffer());
}
