import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";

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

/** Node 20 has no SQLite to ask, so this checks the outline of the file format: its header and its pages. */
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
