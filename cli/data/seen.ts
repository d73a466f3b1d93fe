import { readFile } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { MatchEvent } from "../../engine/game.ts";
import { type Digest, digestEvents } from "../../engine/verify/digest.ts";
import { DATA_FORMAT, type DataFolder } from "../../system/data-folder.ts";
import type { Match } from "../../worker/api/contract.ts";

export interface Sighting {
  format: number;
  commitment: string;
  digest: Digest;
}

const FOLDER = "seen";

/** What this terminal saw of each match that it played, for `verify` to hold a record to. */
export class Seen {
  constructor(private readonly folder: DataFolder) {}

  async find(id: string): Promise<Sighting | undefined> {
    return this.folder.parse<Sighting>(await readFile(this.pathOf(id), "utf8").catch(() => ""));
  }

  /** Takes in the events that follow those on file. What was seen first stands. */
  async add({ id, commitment }: Pick<Match, "id" | "commitment">, events: MatchEvent[]): Promise<void> {
    const earlier = await this.find(id);
    const digest = digestEvents(events, earlier?.digest);
    if (digest.count === earlier?.digest.count) return;
    const sighting: Sighting = { format: DATA_FORMAT, commitment, ...earlier, digest };
    this.folder.make(FOLDER);
    await writeFileAtomic(this.pathOf(id), JSON.stringify(sighting), { fsync: false });
  }

  private pathOf(id: string): string {
    return join(this.folder.path, FOLDER, `${encodeURIComponent(id)}.json`);
  }
}
