// Copies a folder as of one moment, while other processes write to it. What changes is copied again, until there has
// been a moment at which the copy matched every file. It is then what a power cut at that moment would have left,
// and SQLite and the objects recover from that.
import {
  closeSync,
  copyFileSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";

/** Where things are in a `-wal` file: https://sqlite.org/fileformat.html#the_write_ahead_log */
const WAL = { header: 32, pageSizeAt: 8, saltAt: 16, frameHeader: 24, frameSaltAt: 8 };
const LARGEST_PAGE = 65_536;

/** The path of each file in a folder, with `/` between its names on every system. */
export function* filesIn(
  folder: string,
  isWanted: (path: string) => boolean = () => true,
  above = "",
): Generator<string> {
  for (const entry of unlessGone(() => readdirSync(join(folder, above), { withFileTypes: true })) ?? []) {
    const path = above + entry.name;
    if (!isWanted(path)) continue;
    const kind = entry.isSymbolicLink() ? statSync(join(folder, path)) : entry;
    if (kind.isDirectory()) yield* filesIn(folder, isWanted, `${path}/`);
    else if (kind.isFile()) yield path;
  }
}

export class Snapshot {
  /** The version of each file as it was about to be copied. A database and its `-wal` file count as one. */
  private readonly versions = new Map<string, string | undefined>();
  /** Only the busy files must all be still at once, and only for as long as it takes to look at them. */
  private readonly busy = new Set<string>();

  constructor(
    private readonly source: string,
    private readonly copy: string,
    private readonly isWanted: (path: string) => boolean,
    private readonly signal: AbortSignal,
  ) {}

  async copyAll(): Promise<void> {
    await this.refresh(this.paths());
  }

  /** Gives false if the folder has not been still once by the `end`. It may then be asked again. */
  async settleBefore(end: Promise<unknown>): Promise<boolean> {
    let hasEnded = false;
    void end.then(() => {
      hasEnded = true;
    });
    do {
      if ((await this.refresh(this.busy)).length > 0) continue;
      // The moment is the start of that look, provided that the rest have not changed either.
      const changed = await this.refresh([...this.paths()].filter((path) => !this.busy.has(path)));
      if (changed.length === 0) return true;
      for (const path of changed) this.busy.add(path);
    } while (!hasEnded);
    return false;
  }

  /** With those that have been removed since they were copied. */
  private paths(): Set<string> {
    const present = filesIn(this.source, (path) => !/\.sqlite-(wal|shm)$/.test(path) && this.isWanted(path));
    return new Set([...this.versions.keys(), ...present]);
  }

  /** Copies those that have changed, and gives them. */
  private async refresh(paths: Iterable<string>): Promise<string[]> {
    const changed: string[] = [];
    for (const path of paths) {
      const version = unlessGone(() => versionOf(join(this.source, path)));
      if (this.versions.has(path) && version === this.versions.get(path)) continue;
      this.versions.set(path, version);
      changed.push(path);
      mkdirSync(dirname(join(this.copy, path)), { recursive: true });
      for (const part of path.endsWith(".sqlite") ? [path, `${path}-wal`] : [path]) {
        rmSync(join(this.copy, part), { force: true });
        unlessGone(() => copyFileSync(join(this.source, part), join(this.copy, part)));
      }
      await setImmediate();
      this.signal.throwIfAborted();
    }
    return changed;
  }
}

function versionOf(file: string): string {
  const wal = file.endsWith(".sqlite") ? unlessGone(() => versionOfWal(`${file}-wal`)) : undefined;
  const { ino, size, mtimeMs } = statSync(file);
  return `${ino} ${size} ${mtimeMs} ${wal}`;
}

/**
 * SQLite writes over a `-wal` file from its start again and again, many times in a tick of the file clock, so neither
 * its size nor its time shows a change. Its last frame does. The frames in use come first, and have the header's salt.
 */
function versionOfWal(file: string): string {
  const descriptor = openSync(file, "r");
  const read = (position: number, length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    readSync(descriptor, bytes, { position });
    return bytes;
  };
  try {
    const header = read(0, WAL.header);
    const salt = header.readBigUInt64BE(WAL.saltAt);
    const frameSize = WAL.frameHeader + Math.min(header.readUInt32BE(WAL.pageSizeAt), LARGEST_PAGE);
    const frame = (index: number, length: number): Buffer => read(WAL.header + index * frameSize, length);
    let [last, past] = [0, Math.ceil(fstatSync(descriptor).size / frameSize)];
    while (past - last > 1) {
      const middle = Math.floor((last + past) / 2);
      if (frame(middle, WAL.frameHeader).readBigUInt64BE(WAL.frameSaltAt) === salt) last = middle;
      else past = middle;
    }
    return `${salt} ${last} ${crc32(frame(last, frameSize))}`;
  } finally {
    closeSync(descriptor);
  }
}

/** Another process may remove a file at any time. */
function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
