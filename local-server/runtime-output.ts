import { appendFile, readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Trouble } from "./plan.ts";

const DISK_FULL = /SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|No space left|quota exceeded/;
const DAMAGE = /SQLITE_CORRUPT|SQLITE_NOTADB/;
/** SQLite's errors name no file, so the Worker follows each with this line. */
const FAILED_OBJECT = /^Object ([0-9a-f]{64}) failed/;
const FOLLOWING_LINES_MS = 200;
/** A search reads every stored file. */
const BETWEEN_SEARCHES_MS = 10_000;

/** Files what workerd writes in `server-errors.log`, and picks out the trouble that its user must hear of. */
export class RuntimeOutput {
  /** Settles when workerd has exited and its last words have been reported. */
  readonly ended: Promise<void>;
  private end = (): void => {};
  private filing: Promise<unknown> = Promise.resolve();
  private search?: Promise<unknown>;
  private searchedAt = 0;
  private readonly failedObjects = new Set<string>();

  constructor(
    private readonly folder: string,
    readonly report: (trouble: Trouble) => unknown,
  ) {
    this.ended = new Promise((resolve) => {
      this.end = resolve;
    });
  }

  async follow(...outputs: Readable[]): Promise<void> {
    this.file("");
    await Promise.all(
      outputs.map(async (input) => {
        input.on("data", (chunk) => this.file(chunk));
        for await (const line of createInterface({ input })) void this.diagnose(line);
      }),
    );
    await Promise.all([this.filing, this.search]);
    this.end();
  }

  async diagnose(line: string): Promise<void> {
    const failed = FAILED_OBJECT.exec(line)?.[1];
    if (failed && this.search) this.failedObjects.add(failed);
    if (DISK_FULL.test(line)) await this.report({ kind: "disk full" });
    else if (DAMAGE.test(line) && Date.now() > this.searchedAt + BETWEEN_SEARCHES_MS) {
      this.search ??= this.reportDamage();
      await this.search;
    }
  }

  /** A log that cannot be written is no reason to stop the matches. */
  file(text: string | Buffer): Promise<unknown> {
    this.filing = this.filing
      .then(() => appendFile(join(this.folder, "server-errors.log"), text))
      .catch((error: Error) => this.diagnose(error.message));
    return this.filing;
  }

  private async reportDamage(): Promise<void> {
    await sleep(FOLLOWING_LINES_MS);
    const files = await findDamaged(join(this.folder, "server"), [...this.failedObjects]).catch(() => []);
    this.failedObjects.clear();
    // A search that found nothing may yet be helped by the Worker's next line.
    if (files.length > 0) this.searchedAt = Date.now();
    await this.report({ kind: "damage", files });
    this.search = undefined;
  }
}

const MAGIC = "SQLite format 3\0";
const HEADER_BYTES = 100;
/** How a page can start: as one of the four kinds of tree page, a pointer map, or with a page number. */
const PAGE_STARTS = new Set([0, 1, 2, 3, 4, 5, 10, 13]);

/** The databases under a folder that belong to the objects that failed, or are plainly not whole. */
export async function findDamaged(folder: string, failedObjects: string[]): Promise<string[]> {
  const damaged: string[] = [];
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    if (!name.endsWith(".sqlite")) continue;
    const path = join(folder, name);
    if (failedObjects.includes(basename(name, ".sqlite")) || !looksWhole(await readFile(path))) {
      damaged.push(path);
    }
  }
  return damaged;
}

/** The runtime may have the file open, so this only checks the outline of the file format: its header and its pages. */
function looksWhole(file: Buffer): boolean {
  if (file.length === 0) return true;
  if (file.length <= HEADER_BYTES || file.toString("latin1", 0, MAGIC.length) !== MAGIC) return false;
  const [pageBytes, pages] = [file.readUInt16BE(16), file.readUInt32BE(28)];
  if (pageBytes < 512 || file.length < pages * pageBytes) return false;
  for (let page = 0; page < pages; page++) {
    if (!PAGE_STARTS.has(file.readUInt8(page === 0 ? HEADER_BYTES : page * pageBytes))) return false;
  }
  return true;
}
