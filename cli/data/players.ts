import { lock } from "proper-lockfile";
import { randomKey } from "../../client/api.ts";
import { sha256Hex } from "../../engine/chance.ts";
import type { DataFolder } from "../../system/data-folder.ts";
import { LOCKING } from "./log-file.ts";
import { PrivateFiles } from "./private-files.ts";

/** The user has one player on each server, and so has each of their bots. */
export interface PlayerSlot {
  /** The server's origin, or null for the data folder's own. */
  server: string | null;
  bot?: string;
}

export interface SavedPlayer extends PlayerSlot {
  token?: string;
  /** In place of the token, between asking for the player and hearing the answer. */
  key?: string;
}

export class Players {
  private readonly files: PrivateFiles<PlayerSlot, SavedPlayer>;

  constructor(folder: DataFolder) {
    this.files = new PrivateFiles(folder, "players", nameOf);
  }

  async tokenIn(slot: PlayerSlot): Promise<string | undefined> {
    return (await this.files.read(slot))?.token;
  }

  /** Terminals that start together get the same key, and so the same player. */
  async reserve(slot: PlayerSlot): Promise<SavedPlayer> {
    const unlock = await lock(this.files.pathOf(slot), { ...LOCKING, realpath: false, onCompromised() {} });
    try {
      const earlier = await this.files.read(slot);
      if (earlier) return earlier;
      const reserved = { ...slot, key: randomKey() };
      await this.files.save(reserved);
      return reserved;
    } finally {
      await unlock();
    }
  }

  save(slot: PlayerSlot, token: string): Promise<void> {
    return this.files.save({ ...slot, token });
  }

  forget(slot: PlayerSlot): Promise<void> {
    return this.files.forget(slot);
  }

  /** The user's own, on every server. */
  async list(): Promise<{ server: string | null; token: string }[]> {
    return (await this.files.list()).flatMap(({ server, token, bot }) =>
      token && !bot ? { server, token } : [],
    );
  }
}

function nameOf({ server, bot }: PlayerSlot): string {
  return sha256Hex(JSON.stringify([server, bot ?? null])).slice(0, 16);
}
