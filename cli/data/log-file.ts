import { open } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import type { DataFolder } from "../../system/data-folder.ts";
import type { Server } from "../../system/server.ts";
import { printable } from "../../words/text.ts";

/** The lock is held for milliseconds. The retries outlast one that a killed terminal left. */
export const LOCKING = { stale: 5000, retries: { retries: 100, minTimeout: 10, maxTimeout: 100 } };

/** `sobremesa.log`: the server's own lines for the matches played here, each appended once. */
export class LogFile {
  readonly path: string;
  private failed = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly warn: (error: Error) => void,
  ) {
    this.path = join(folder.path, "sobremesa.log");
  }

  /** Catches up with a match, and says whether it could. A log that cannot be written never stops play. */
  async update(server: Server, id: string): Promise<boolean> {
    const log = await server.ask((api) => api.matchLog(id)).catch(() => undefined);
    if (!log) return false;
    try {
      await this.append(id, logLines(log.text));
      return true;
    } catch (error) {
      if (!this.failed) this.warn(error as Error);
      this.failed = true;
      return false;
    }
  }

  private async append(id: string, lines: string[]): Promise<void> {
    this.folder.make();
    const file = await open(this.path, "a+");
    try {
      const unlock = await lock(this.path, { ...LOCKING, onCompromised: this.warn });
      try {
        const written = countLines(await file.readFile("utf8"), id);
        await file.appendFile(
          lines
            .slice(written)
            .map((line) => `${line}\n`)
            .join(""),
        );
      } finally {
        await unlock();
      }
    } finally {
      await file.close();
    }
  }
}

export function logLines(text: string): string[] {
  return text.split("\n").filter(Boolean).map(printable);
}

/** A match's log only ever grows at its end. Its id is each line's second word; a name may hold one too. */
function countLines(log: string, id: string): number {
  return log.split("\n").filter((line) => line.startsWith(` ${id} `, line.indexOf(" "))).length;
}
