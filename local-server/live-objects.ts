import { existsSync, readdirSync, statfsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Admission } from "../worker/api/contract.ts";

/** An object in memory holds three files open, and a match has two sockets and a request or a spectator. */
const DESCRIPTORS_EACH = 6;
const RUNTIME_DESCRIPTORS = 100;
/** At under 1 MB each, memory becomes the limit about here. */
const MOST_LIVE = 5000;
/** An old object that is only being read has no sockets, so it may wake some way past the capacity. */
const WAKING_ALLOWANCE = 1.5;
/** Longer than a turn of the default clock, and than the Worker goes without asking of an object in use. */
const QUIET_MS = 90_000;
const RECOUNT_MS = 1000;
const SPARE_BYTES = 2 ** 20;

/** How many objects can be live at once. Node raises its soft limit to the hard one, and workerd inherits it. */
export function capacityHere(): number {
  const { userLimits } = process.report.getReport() as { userLimits?: { open_files: { soft: unknown } } };
  const limit = userLimits?.open_files.soft;
  if (typeof limit !== "number") return MOST_LIVE;
  return Math.max(1, Math.min(MOST_LIVE, Math.floor((limit - RUNTIME_DESCRIPTORS) / DESCRIPTORS_EACH)));
}

/**
 * Knows which Durable Objects a data folder stores, in any namespace, and how many are live: asked for or
 * written to of late. The Worker asks before it reaches one, because merely reaching one makes its files.
 */
export class LiveObjects {
  /** When each object that may be live was last known to be in use. */
  private readonly live = new Map<string, number>();
  private countedAt = 0;

  constructor(
    private readonly folder: string,
    private readonly namespaces: string[],
    readonly capacity: number,
  ) {
    // A clock that was running when the last runtime stopped wakes its match unasked.
    for (const namespace of namespaces.filter((path) => existsSync(path))) {
      for (const name of readdirSync(namespace)) {
        if (/^[0-9a-f]{64}\.sqlite$/.test(name)) this.live.set(basename(name, ".sqlite"), 0);
      }
    }
  }

  admit(id: string, mayMake: boolean): Admission {
    if (this.writtenAt(id) === undefined) {
      if (!mayMake) return "missing";
      if (this.diskIsFull()) return "disk_full";
      if (!this.hasPlaceFor(id, this.capacity)) return "server_full";
    } else if (!this.hasPlaceFor(id, this.capacity * WAKING_ALLOWANCE)) return "server_full";
    this.live.set(id, Date.now());
    return "admitted";
  }

  private hasPlaceFor(id: string, places: number): boolean {
    if (this.live.size >= places && Date.now() >= this.countedAt + RECOUNT_MS) this.recount();
    return this.live.has(id) || this.live.size < places;
  }

  /** Alarms and sockets reach an object without asking, but they write to it. */
  private recount(): void {
    this.countedAt = Date.now();
    const since = this.countedAt - QUIET_MS;
    for (const [id, usedAt] of this.live) {
      if (usedAt > since) continue;
      const writtenAt = this.writtenAt(id) ?? 0;
      if (writtenAt > since) this.live.set(id, writtenAt);
      else this.live.delete(id);
    }
  }

  private writtenAt(id: string): number | undefined {
    const times = this.namespaces
      .flatMap((namespace) => [join(namespace, `${id}.sqlite`), join(namespace, `${id}.sqlite-wal`)])
      .flatMap((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? []);
    return times.length > 0 ? Math.max(...times) : undefined;
  }

  diskIsFull(): boolean {
    const { bavail, bsize } = statfsSync(this.folder);
    return bavail * bsize < SPARE_BYTES;
  }
}
