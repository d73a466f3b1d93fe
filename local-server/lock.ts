// Two runtimes on one data folder would corrupt it, so the process that keeps one holds this lock.
import { join } from "node:path";
import { check, type LockOptions, lock } from "proper-lockfile";

/** How long the lock of a process that was killed stands in the way. */
export const STALE_MS = 5000;

export function lockPath(folder: string): string {
  return join(folder, "server.lock");
}

function optionsFor(folder: string): LockOptions {
  return { lockfilePath: lockPath(folder), stale: STALE_MS, update: 1000 };
}

/** Holds the lock until this process exits, and fails if another has it. */
export async function lockServer(folder: string): Promise<void> {
  // A lock can be lost to a coarse file clock, as on a USB stick. The runtime then still answers on its port.
  await lock(folder, { ...optionsFor(folder), onCompromised: () => {} });
}

export function isServerLocked(folder: string): Promise<boolean> {
  return check(folder, optionsFor(folder));
}
