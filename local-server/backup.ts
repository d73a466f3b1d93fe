// Backs a data folder up, and restores one. Each works on a draft, so its result appears whole or not at all.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import type { DataFolder } from "../system/data-folder.ts";
import type { Lang } from "../words/language.ts";
import { BackupFault, pack, unpack } from "./backup-file.ts";
import { originAt } from "./plan.ts";
import { scrub } from "./scrub.ts";
import { Snapshot } from "./snapshot.ts";
import { BACKUP_WORDS } from "./words.ts";

const PATIENCE_MS = 1000;
const STANDSTILLS_MS = [250, 500, 1000, 2000, 4000, 8000, 16_000];
/** How long a request may wait for its turn on a server that is overloaded. */
const LONGEST_QUEUE_MS = 20_000;
/** In the data folder, since until it is scrubbed the copy has erased names, which must reach no other disk. */
const BACKUP_DRAFT = "backup.tmp";
/** In a restore's draft: the files, and from when they are known to be whole, the list of what is being moved out. */
const [UNPACKED, MOVING] = ["data", "moving.json"];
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
  const copy = join(folder.make(), BACKUP_DRAFT);
  const draft = `${file}.${randomUUID()}.part`;
  const unlock = await lockDraft(copy, words.underWay(folder.path));
  try {
    // A backup that was killed leaves its copy behind.
    await rm(copy, WHOLLY);
    await mkdir(copy, { mode: 0o700 });
    const isWanted = (path: string): boolean => !LEFT_OUT.test(path) && !LITTER.test(path);
    if (!(await findMoment(new Snapshot(folder.path, copy, isWanted, signal), folder)))
      throw new Error(words.neverStill(folder.path));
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

/** A table that is never still by itself is asked to stand still, each time for longer. */
async function findMoment(snapshot: Snapshot, folder: DataFolder): Promise<boolean> {
  await snapshot.copyAll();
  if (await snapshot.settleBefore(sleep(PATIENCE_MS, undefined, { ref: false }))) return true;
  for (const ms of STANDSTILLS_MS) if (await snapshot.settleBefore(standStill(folder, ms))) return true;
  return false;
}

/** Resolves once the folder's server is going again. The snapshot sees for itself whether anything stood still. */
async function standStill(folder: DataFolder, ms: number): Promise<unknown> {
  const headers = { "sobremesa-stand-still": `${ms} ${folder.instance()}` };
  const signal = AbortSignal.timeout(ms + LONGEST_QUEUE_MS);
  return Promise.allSettled([
    fetch(`${originAt(folder.port())}/api/server`, { headers, signal }),
    sleep(ms, undefined, { ref: false }),
  ]);
}

/** Gives when the backup was made. */
export async function restore(
  folder: DataFolder,
  file: string,
  lang: Lang,
  signal: AbortSignal,
): Promise<Date> {
  const words = BACKUP_WORDS[lang];
  const draft = folder.restoreDraft;
  if (!existsSync(draft)) folder.make();
  const unlock = await lockDraft(draft, words.underWay(folder.path));
  const requireEmpty = async (): Promise<void> => {
    const names = await readdir(folder.path);
    if (names.some((name) => !name.startsWith(basename(draft)) && !LITTER.test(name)))
      throw new Error(words.notEmpty(folder.path));
  };
  try {
    await undoRestore(folder);
    await requireEmpty();
    const unpacked = join(draft, UNPACKED);
    await mkdir(unpacked, { recursive: true, mode: 0o700 });
    const madeAt = await unpack(file, unpacked, signal);
    // A terminal that was starting as the draft was made has missed it.
    await requireEmpty();
    const names = await readdir(unpacked);
    await writeFileAtomic(join(draft, MOVING), JSON.stringify(names));
    for (const name of names) await rename(join(unpacked, name), join(folder.path, name));
    await rm(join(draft, MOVING));
    await rm(draft, WHOLLY);
    return madeAt;
  } catch (error) {
    await undoRestore(folder);
    throw new Error(
      words.notRestored(error instanceof BackupFault ? words[error.kind](file) : (error as Error).message),
    );
  } finally {
    await unlock();
  }
}

/** Removes what a restore that failed or was killed has put in the folder, and nothing else. */
async function undoRestore({ path, restoreDraft }: DataFolder): Promise<void> {
  const list = join(restoreDraft, MOVING);
  const names: string[] = existsSync(list) ? JSON.parse(await readFile(list, "utf8")) : [];
  for (const name of names)
    if (!existsSync(join(restoreDraft, UNPACKED, name))) await rm(join(path, name), WHOLLY);
  await rm(list, WHOLLY);
  await rm(restoreDraft, WHOLLY);
}

/** Gives the way to unlock it. The lock of a command that was killed lapses. */
function lockDraft(draft: string, ifLocked: string): Promise<() => Promise<void>> {
  return lock(draft, { realpath: false, onCompromised: () => {} }).catch((error) => {
    throw error.code === "ELOCKED" ? new Error(ifLocked) : error;
  });
}
