import { sha256Hex } from "../../engine/chance.ts";
import type { DataFolder } from "../../system/data-folder.ts";
import { PrivateFiles } from "./private-files.ts";

export interface HostedRoom {
  /** The server's origin, or null for the data folder's own. */
  server: string | null;
  code: string;
  /** The host's. */
  token: string;
}

export class HostedRooms extends PrivateFiles<Omit<HostedRoom, "token">, HostedRoom> {
  constructor(folder: DataFolder) {
    // Two servers can give out the same code.
    super(folder, "rooms", ({ server, code }) => `${code}-${sha256Hex(`${server}`).slice(0, 8)}`);
  }
}
