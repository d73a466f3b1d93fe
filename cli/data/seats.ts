import type { Seat } from "../../engine/seat.ts";
import type { DataFolder } from "../../system/data-folder.ts";
import { PrivateFiles } from "./private-files.ts";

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

export class Seats {
  private readonly files: PrivateFiles<SavedSeat>;

  constructor(folder: DataFolder) {
    this.files = new PrivateFiles(folder, "seats");
  }

  save(saved: SavedSeat): Promise<void> {
    return this.files.write(`${saved.id}-${saved.seat}`, saved);
  }

  forget({ id, seat }: SavedSeat): Promise<void> {
    return this.files.remove(`${id}-${seat}`);
  }

  /** The most recently saved first. */
  list(): Promise<SavedSeat[]> {
    return this.files.list();
  }
}
