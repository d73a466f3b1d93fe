// Backs a data folder up, and restores one. Each works on a draft, so its result appears whole or not at all.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import type { DataFolder } from "../system/data-folder.ts";
import type { Lang } from "../words/language.ts";
import { BackupFault, pack, unpack } from "./backup-file.ts";
import { scrub } from "./scrub.ts";
import { Snapshot } from "./snapshot.ts";
import { BACKUP_WORDS } from "./words.ts";

const PATIENCE_MS = 120_000;
/** In the data folder, since until it is scrubbed the copy has erased names, which must reach no other disk. */
const BACKUP_DRAFT = "backup.tmp";
const RESTORE_DRAFT = "restore.tmp";
/** What belongs to the processes that are running, and not to the data. */
const LEFT_OUT =
  /^(ports\.jsonl|(server|reserved)\.lock|server\/scrubbed|(backup|restore)\.tmp(\.lock)?)$|\.sqlite\.lock$/;
/** What a file manager leaves in a folder that it shows as empty. */
const LITTER = /^(\.DS_Store|desktop\.ini|Thumbs\.db)$/;
const WHOLLY = { recursive: true, force: true };

export async function backUp(
  folder: DataFolder,
  file: string,
  lang: Lang,
  signal: AbortSignal,
): Promise<void> {
  const words = BACKUP_WORDS[lang];
  if (existsSync(file)) throw new Error(words.fileExists(file));
  if (!existsSync(folder.path) || (await readdir(folder.path)).length === 0)
    throw new Error(words.nothingToBackUp(folder.path));
  const copy = join(folder.path, BACKUP_DRAFT);
  const draft = `${file}.${randomUUID()}.part`;
  const unlock = await lock(copy, { realpath: false, onCompromised: () => {} }).catch((error) => {
    throw error.code === "ELOCKED" ? new Error(words.underWay(folder.path)) : error;
  });
  try {
    // A backup that was killed leaves its copy behind.
    await rm(copy, WHOLLY);
    await mkdir(copy, { mode: 0o700 });
    const snapshot = new Snapshot(folder.path, copy, (path) => !LEFT_OUT.test(path) && !LITTER.test(path));
    if (!(await snapshot.take(PATIENCE_MS, signal))) throw new Error(words.neverStill);
    const madeAt = new Date();
    const storage = join(copy, "server");
    const [fault] = existsSync(storage) ? await scrub(storage, signal) : [];
    if (fault) throw new Error(fault.replace(copy, () => folder.path));
    await pack(copy, draft, madeAt, signal);
    if (existsSync(file)) throw new Error(words.fileExists(file));
    await rename(draft, file);
  } catch (error) {
    throw new Error(words.notBackedUp((error as Error).message.replace(draft, () => file)));
  } finally {
    await rm(copy, WHOLLY);
    await unlock();
    if (existsSync(draft)) await rm(draft);
  }
}

/** Gives when the backup was made. */
export async function restore(
  folder: DataFolder,
  file: string,
  lang: Lang,
  signal: AbortSignal,
): Promise<Date> {
  const words = BACKUP_WORDS[lang];
  const requireEmpty = async (but?: string): Promise<void> => {
    const names = await readdir(folder.make());
    if (names.some((name) => name !== but && !LITTER.test(name)))
      throw new Error(words.notEmpty(folder.path));
  };
  await requireEmpty();
  const draft = join(folder.path, RESTORE_DRAFT);
  await mkdir(draft, { mode: 0o700 });
  try {
    const madeAt = await unpack(file, draft, signal).catch((error: Error) => {
      throw new Error(
        words.notRestored(error instanceof BackupFault ? words[error.kind](file) : error.message),
      );
    });
    // A terminal may have begun to use the folder meanwhile.
    await requireEmpty(RESTORE_DRAFT);
    for (const name of await readdir(draft)) await rename(join(draft, name), join(folder.path, name));
    return madeAt;
  } finally {
    await rm(draft, WHOLLY);
  }
}
