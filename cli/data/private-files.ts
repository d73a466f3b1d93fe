import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { DATA_FORMAT, type DataFolder } from "../../system/data-folder.ts";

type Stored<Value> = Value & { format: number; savedAt: string };

/** A folder of secrets. A file a value, each renamed into place, so terminals that share it never undo each other's. */
export class PrivateFiles<Key extends object, Value extends Key = Key> {
  constructor(
    private readonly folder: DataFolder,
    private readonly subfolder: string,
    private readonly nameOf: (key: Key) => string,
  ) {}

  async save(value: Value): Promise<void> {
    const stored: Stored<Value> = { ...value, format: DATA_FORMAT, savedAt: new Date().toISOString() };
    await writeFileAtomic(this.pathOf(value), JSON.stringify(stored), { mode: 0o600, fsync: true });
  }

  read(key: Key): Promise<Value | undefined> {
    return this.readPath(this.pathOf(key));
  }

  forget(key: Key): Promise<void> {
    return rm(this.pathOf(key), { force: true });
  }

  /** The most recently saved first. */
  async list(): Promise<Value[]> {
    const folder = this.folder.make(this.subfolder);
    const values: Stored<Value>[] = [];
    for (const name of await readdir(folder)) {
      const value = name.endsWith(".json") && (await this.readPath(join(folder, name)));
      if (value) values.push(value);
    }
    return values.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  pathOf(key: Key): string {
    return join(this.folder.make(this.subfolder), `${encodeURIComponent(this.nameOf(key))}.json`);
  }

  /** Another terminal may remove a file at any time. */
  private async readPath(path: string): Promise<Stored<Value> | undefined> {
    return this.folder.parse<Stored<Value>>(await readFile(path, "utf8").catch(() => ""));
  }
}
