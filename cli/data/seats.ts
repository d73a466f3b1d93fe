import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Seat } from "../../engine/seat.ts";
import { DATA_FORMAT, type DataFolder } from "./folder.ts";

export type BothTokens = [string, string];

/** What it takes to sit down again at an unfinished match. */
export interface SavedSeat {
  /** The server's origin, or null for the data folder's own. */
  server: string | null;
  id: string;
  seat: Seat;
  /** Missing between asking to join and hearing the answer. */
  token?: string;
  /** The invite that this seat hands out. */
  invite?: string;
  /** The secret that this seat joined with, which gets the same seat again. */
  joinKey?: string;
  /** Two players share this terminal. */
  together?: BothTokens;
}

type StoredSeat = SavedSeat & { format: number; savedAt: string };

/** A file a seat, each renamed into place, so terminals that share the folder never undo each other's. */
export class Seats {
  constructor(private readonly folder: DataFolder) {}

  async save(seat: SavedSeat): Promise<void> {
    const stored: StoredSeat = { ...seat, format: DATA_FORMAT, savedAt: new Date().toISOString() };
    await writeFileAtomic(this.pathOf(seat), JSON.stringify(stored), { mode: 0o600, fsync: true });
  }

  forget(seat: SavedSeat): Promise<void> {
    return rm(this.pathOf(seat), { force: true });
  }

  /** The most recently saved first. */
  async list(): Promise<SavedSeat[]> {
    const folder = this.folder.make("seats");
    const seats: StoredSeat[] = [];
    for (const name of await readdir(folder)) {
      // Another terminal may forget a seat between the listing and the reading.
      const json = name.endsWith(".json") ? await readFile(join(folder, name), "utf8").catch(() => "") : "";
      const seat = this.folder.parse<StoredSeat>(json);
      if (seat) seats.push(seat);
    }
    return seats.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  private pathOf({ id, seat }: SavedSeat): string {
    return join(this.folder.make("seats"), `${encodeURIComponent(id)}-${seat}.json`);
  }
}
