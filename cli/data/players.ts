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
  /** Where the program comes from, if the user gave it no name: many are called `bot.py`. */
  source?: string;
  /** The name of one who gave way to someone else in a room, and may come back. */
  aside?: string;
}

export interface SavedPlayer extends PlayerSlot {
  token?: string;
  /** In place of the token, between asking for the player and hearing the answer. */
  key?: string;
}

export class Players extends PrivateFiles<PlayerSlot, SavedPlayer> {
  constructor(folder: DataFolder) {
    super(folder, "players", ({ server, bot, source, aside }) =>
      sha256Hex(
        JSON.stringify([server, bot ?? null, ...(source ? [source] : []), ...(aside ? [{ aside }] : [])]),
      ).slice(0, 16),
    );
  }

  async tokenIn(slot: PlayerSlot): Promise<string | undefined> {
    return (await this.read(slot))?.token;
  }

  /** Terminals that start together get the same key, and so the same player. */
  async reserve(slot: PlayerSlot): Promise<SavedPlayer> {
    const unlock = await lock(this.pathOf(slot), { ...LOCKING, realpath: false, onCompromised() {} });
    try {
      const earlier = await this.read(slot);
      if (earlier) return earlier;
      const reserved = { ...slot, key: randomKey() };
      await this.save(reserved);
      return reserved;
    } finally {
      await unlock();
    }
  }

  /** The user's own, on every server. */
  async listOwn(): Promise<{ server: string | null; token: string }[]> {
    return (await this.list()).flatMap(({ server, token, bot, aside }) =>
      token && !bot && !aside ? { server, token } : [],
    );
  }
}
