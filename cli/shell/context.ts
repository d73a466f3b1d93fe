import { LocalServer } from "../../local-server/local.ts";
import { DataFolder } from "../../system/data-folder.ts";
import type { Invocation } from "../../system/invocation.ts";
import { RemoteServer, type Server } from "../../system/server.ts";
import type { Lang } from "../../words/language.ts";
import { HostedRooms } from "../data/hosted-rooms.ts";
import { LogFile } from "../data/log-file.ts";
import { Players } from "../data/players.ts";
import { Seats } from "../data/seats.ts";
import { Seen } from "../data/seen.ts";
import { Terminal } from "./terminal.ts";
import { WORDS } from "./words.ts";

/** The flags that every command takes. */
export interface CommonFlags {
  server?: string;
  data?: string;
  seed?: string;
}

/** What one run of the command works with. Nothing touches the disk or the network until it is used. */
export class Context {
  readonly words: (typeof WORDS)[Lang];
  readonly terminal: Terminal;
  readonly folder: DataFolder;
  readonly seats: Seats;
  readonly players: Players;
  readonly hostedRooms: HostedRooms;
  readonly seen: Seen;
  readonly logFile: LogFile;
  readonly local: LocalServer;
  /** Where new matches are made. */
  readonly server: Server;

  constructor(
    readonly invocation: Invocation,
    readonly lang: Lang,
    readonly flags: CommonFlags,
  ) {
    this.words = WORDS[lang];
    this.terminal = new Terminal(invocation);
    this.folder = new DataFolder(flags.data, lang);
    this.seats = new Seats(this.folder);
    this.players = new Players(this.folder);
    this.hostedRooms = new HostedRooms(this.folder);
    this.seen = new Seen(this.folder);
    this.logFile = new LogFile(this.folder, ({ message }) =>
      this.terminal.note(this.words.logNotWritten(message)),
    );
    this.local = new LocalServer(this.folder, invocation, lang, (message) => this.terminal.note(message));
    this.server = this.serverAt(flags.server ?? null);
  }

  /** A link to the data folder's own server works even when no other terminal is running it. */
  serverAt(origin: string | null): Server {
    return origin === null || this.local.listensAt(origin) ? this.local : new RemoteServer(origin, this.lang);
  }

  async close(): Promise<void> {
    this.terminal.close();
    await this.local.stop();
  }
}
