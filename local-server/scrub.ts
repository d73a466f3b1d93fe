// SQLite leaves what was deleted in a database's free space and in its `-wal` file, and workerd lets no object clear
// either. So once it has stopped, each database that has changed is rebuilt from its rows.
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";

/** Its time is that of the last scrub that left nothing out. */
const STAMP = "scrubbed";
/** The objects that hold names. The others hold no text that is ever erased. */
const NAME_HOLDERS = /-(Match|Player|Room)Object[\\/][0-9a-f]+\.sqlite$/;

/** Call it only on files that no runtime has open or can open. Gives a line for each file that it could not rebuild. */
export async function scrub(storage: string, signal?: AbortSignal): Promise<string[]> {
  const stamp = join(storage, STAMP);
  const scrubbedAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const faults: string[] = [];
  for (const name of readdirSync(storage, { recursive: true, encoding: "utf8" })) {
    const path = join(storage, name);
    if (!NAME_HOLDERS.test(name)) continue;
    try {
      if (existsSync(`${path}-wal`) || statSync(path).mtimeMs >= scrubbedAt) await rebuild(path);
    } catch (error) {
      faults.push(`Erased text may remain in ${path}: ${error}`);
    }
    // The lock is kept fresh by a timer.
    await setImmediate();
    signal?.throwIfAborted();
  }
  if (faults.length === 0) writeFileSync(stamp, "\n");
  return faults;
}

/** It is one transaction, so a kill or a full disk leaves the rows as they were. */
async function rebuild(path: string): Promise<void> {
  // Loaded here, so that no start waits for it.
  const { default: sqlite } = await import("node-sqlite3-wasm");
  // The library locks with a folder, which a scrub that was killed leaves behind.
  rmSync(`${path}.lock`, { recursive: true, force: true });
  const database = new sqlite.Database(path, { fileMustExist: true });
  try {
    // It has no shared memory, so it reads a `-wal` file only as the sole user. Closing folds that file in.
    database.exec(
      "PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; VACUUM",
    );
  } finally {
    database.close();
  }
  rmSync(`${path}-shm`, { force: true });
}
