import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

/** A server or a command may be reading the folder, so a file is replaced whole, and only if it changed. */
export async function publish(path: string, contents: string | Uint8Array, mode?: number): Promise<void> {
  const bytes = Buffer.from(contents);
  if (existsSync(path) && (await readFile(path)).equals(bytes)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, bytes, { mode, fsync: false });
}

/** Whether another build is still writing this file: a draft's name ends in a number. */
export function isDraft(name: string): boolean {
  return /\.\d+$/.test(name);
}
