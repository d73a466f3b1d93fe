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

/** A second lock, whose holder alone may run the folder's server. Whoever runs it meanwhile gives it up. */
function reservationIn(folder: string): [string, LockOptions] {
  return [join(folder, "reserved"), { realpath: false, stale: STALE_MS, update: 1000 }];
}

/** Gives the way to release the reservation, or nothing if another command has it. */
export async function reserveServer(folder: string): Promise<(() => Promise<void>) | undefined> {
  const [path, options] = reservationIn(folder);
  try {
    const release = await lock(path, { ...options, onCompromised: () => {} });
    // One that was lost cannot be released, and lapses.
    return () => release().catch(() => {});
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}

export function isServerReserved(folder: string): Promise<boolean> {
  return check(...reservationIn(folder));
}
