import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { sha256Hex } from "../engine/chance.ts";
import type { Lang } from "../words/language.ts";

const en = {
  folderUnusable: (path: string, cause: string): string =>
    `The data folder ${path} cannot be used (${cause}). Choose another with --data.`,
  folderTooNew: (path: string): string =>
    `A later version of Sobremesa wrote ${path}. Upgrade, or choose another folder with --data.`,
  halfRestored: (path: string): string =>
    `The restore of ${path} has not finished. If it was interrupted, run sobremesa restore again.`,
};

export const FOLDER_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    folderUnusable: (path, cause) =>
      `No se puede usar la carpeta de datos ${path} (${cause}). Elige otra con --data.`,
    folderTooNew: (path) =>
      `${path} es de una versión posterior de Sobremesa. Actualiza, o elige otra carpeta con --data.`,
    halfRestored: (path) =>
      `La restauración de ${path} no ha terminado. Si se interrumpió, vuelve a ejecutar sobremesa restore.`,
  },
  ca: {
    folderUnusable: (path, cause) =>
      `No es pot fer servir la carpeta de dades ${path} (${cause}). Tria'n una altra amb --data.`,
    folderTooNew: (path) =>
      `${path} és d'una versió posterior de Sobremesa. Actualitza, o tria una altra carpeta amb --data.`,
    halfRestored: (path) =>
      `La restauració de ${path} no ha acabat. Si s'ha interromput, torna a executar sobremesa restore.`,
  },
};

/** The version of the terminal's own files. The server versions the matches that it stores. */
export const DATA_FORMAT = 1;

interface PortClaim {
  format: number;
  port: number;
  replaces: number | null;
}

const PORTS_FILE = "ports.jsonl";

/** The folder that holds the embedded server's matches, this user's seats and the log file. */
export class DataFolder {
  readonly path: string;
  /** Where a restore works. While it is there, the folder may hold half a table, and is not to be used. */
  readonly restoreDraft: string;

  constructor(
    path: string | undefined,
    private readonly lang: Lang,
  ) {
    this.path = resolve(path ?? envPaths("sobremesa", { suffix: "" }).data);
    this.restoreDraft = join(this.path, "restore.tmp");
  }

  /** Makes the folder, or one inside it, for this user's eyes alone: it holds tokens and hidden fleets. */
  make(subfolder = ""): string {
    if (existsSync(this.restoreDraft)) throw new Error(FOLDER_WORDS[this.lang].halfRestored(this.path));
    const path = join(this.path, subfolder);
    this.write(() => mkdirSync(path, { recursive: true, mode: 0o700 }));
    return path;
  }

  /** Tells this folder's server from any other, that of a copy of the folder too. */
  instance(): string {
    return sha256Hex(realpathSync(this.make())).slice(0, 32);
  }

  /** The loopback port on which this folder's server listens. */
  port(): number | null {
    const path = join(this.path, PORTS_FILE);
    const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
    return lines
      .flatMap((line) => this.parse<PortClaim>(line) ?? [])
      .reduce<number | null>((current, { port, replaces }) => (replaces === current ? port : current), null);
  }

  /** Claims are only ever appended, and the first to replace a port wins, so racing terminals agree. */
  claimPort(port: number, replaces: number | null): number {
    const claim: PortClaim = { format: DATA_FORMAT, port, replaces };
    const path = join(this.make(), PORTS_FILE);
    // It starts a line of its own, since a full disk may have cut the last one short.
    this.write(() => appendFileSync(path, `\n${JSON.stringify(claim)}\n`));
    return this.port() ?? port;
  }

  /** Reads one stored value. What a crash left unreadable is passed over; what a later version wrote is not. */
  parse<T extends { format: number }>(json: string): T | undefined {
    let value: T | null;
    try {
      value = JSON.parse(json);
    } catch {
      return undefined;
    }
    if (value && value.format > DATA_FORMAT) throw new Error(FOLDER_WORDS[this.lang].folderTooNew(this.path));
    return value?.format === DATA_FORMAT ? value : undefined;
  }

  private write(change: () => void): void {
    try {
      change();
    } catch (error) {
      throw new Error(FOLDER_WORDS[this.lang].folderUnusable(this.path, (error as Error).message));
    }
  }
}
