// Folders and files, alike whether they are on disk or in a zip.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";

export type Entry = Folder | File;

export interface Folder {
  name: string;
  /** A symbolic link, which a teacher may have made to gather a class, or a student to reach out. */
  isLink?: boolean;
  list(): Promise<Entry[]>;
}

export interface File {
  name: string;
  isLink?: boolean;
  size: number;
  /** Its path, if it is on disk. */
  disk?: string;
  read(): Promise<Buffer>;
}

export const ZIP = /\.zip$/i;
export const OTHER_ARCHIVE = /\.(rar|7z|tar|gz|tgz|bz2|xz|zipx)$/i;
/** What systems, editors and package managers leave behind, such as `._Main.java` and `.history/`. */
const LITTER = /^(\.|__MACOSX$|__pycache__$|node_modules$)/;
/** What tells that there is a repository and what its tags are, and the folders that lead there. */
const GIT_REFS = /^\.git(\/(HEAD|packed-refs|refs(\/tags(\/.*)?)?))?$/;

export function isFolder(entry: Entry): entry is Folder {
  return "list" in entry;
}

export function isArchive(entry: Entry): boolean {
  return !isFolder(entry) && (ZIP.test(entry.name) || OTHER_ARCHIVE.test(entry.name));
}

/** A file that holds no others. */
export function isLoose(entry: Entry): boolean {
  return !isFolder(entry) && !isArchive(entry);
}

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Whether a path, with `/`, leads into litter. Only git's tags are of use there. */
export function isSkipped(path: string): boolean {
  const names = path.split("/");
  const start = names.findIndex(isLitter);
  return start >= 0 && !GIT_REFS.test(names.slice(start).join("/"));
}

export async function onDisk(path: string, isLink = false): Promise<Entry> {
  const found = await stat(path);
  const name = basename(resolve(path)).normalize();
  if (found.isDirectory()) return { name, isLink, list: () => listOnDisk(path) };
  // Reading a pipe or a device might never end.
  const read = async (): Promise<Buffer> => (found.isFile() ? readFile(path) : Buffer.alloc(0));
  return { name, isLink, size: found.size, disk: path, read };
}

async function listOnDisk(folder: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const found of await readdir(folder, { withFileTypes: true })) {
    const entry = await onDisk(join(folder, found.name), found.isSymbolicLink()).catch(
      // It keeps its place, so that its student has a row and a reason.
      (error): File => ({ name: found.name, size: 0, read: () => Promise.reject(error) }),
    );
    entries.push(entry);
  }
  return entries;
}
