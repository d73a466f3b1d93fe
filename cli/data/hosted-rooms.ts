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

export class HostedRooms {
  private readonly files: PrivateFiles<HostedRoom>;

  constructor(folder: DataFolder) {
    this.files = new PrivateFiles(folder, "rooms");
  }

  save(room: HostedRoom): Promise<void> {
    return this.files.write(nameOf(room), room);
  }

  forget(room: Omit<HostedRoom, "token">): Promise<void> {
    return this.files.remove(nameOf(room));
  }

  /** The latest first. */
  list(): Promise<HostedRoom[]> {
    return this.files.list();
  }
}

/** Two servers can give out the same code. */
function nameOf({ server, code }: Omit<HostedRoom, "token">): string {
  return `${code}-${sha256Hex(`${server}`).slice(0, 8)}`;
}
