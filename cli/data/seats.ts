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

export class Seats extends PrivateFiles<SavedSeat> {
  constructor(folder: DataFolder) {
    super(folder, "seats", ({ id, seat }) => `${id}-${seat}`);
  }
}
