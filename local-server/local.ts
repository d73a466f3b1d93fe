import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../client/api.ts";
import type { GameTypes } from "../engine/game.ts";
import type { DataFolder } from "../system/data-folder.ts";
import type { Invocation } from "../system/invocation.ts";
import { accepted } from "../system/refusal.ts";
import { type ApiCall, identify, type Server } from "../system/server.ts";
import type { Lang } from "../words/language.ts";
import { freePort, probePort } from "./addresses.ts";
import { isServerLocked, isServerReserved, lockPath, reserveServer, STALE_MS } from "./lock.ts";
import { originAt, type Trouble } from "./plan.ts";
import { endOrphan, Supervisor } from "./supervisor.ts";
import { explain, SERVER_WORDS } from "./words.ts";

const ATTEMPTS = 5;
const RETRY_MS = 200;
export const WATCH_MS = 500;
/** Time for another command's runtime to start on a slow computer, or for a dead one's lock to lapse. */
const LOCK_WAIT_MS = 6 * STALE_MS;
/** Time for the reservation of a command that was killed to lapse. */
const RESERVATION_WAIT_MS = STALE_MS + 2000;
const AFTER_FAILURE_MS = 5000;
const REPEAT_WARNING_MS = 60_000;

/** How one try went: the server is on that port, or it is worth waiting for, or something stood in the way. */
type Try = { port: number } | "wait" | { fault: string };

/**
 * The data folder's server. A command uses the one that answers on the folder's port, or else starts it, and
 * takes over when its owner quits. An owner gives it up to a command that has reserved it.
 */
export class LocalServer implements Server {
  readonly name = null;
  /** How many live matches the runtime allows, once it has said. */
  capacity?: number;
  private supervisor?: Supervisor;
  private finding?: Promise<number>;
  private releaseReservation?: () => Promise<void>;
  private failedAt = 0;
  private port?: number;
  private watch?: NodeJS.Timeout;
  private stopped = false;
  private readonly warnedAt = new Map<string, number>();

  constructor(
    private readonly folder: DataFolder,
    private readonly invocation: Invocation,
    private readonly lang: Lang,
    private readonly note: (message: string) => void,
  ) {}

  /** Whether this command started the server that is running. */
  get owned(): boolean {
    return this.supervisor?.alive === true;
  }

  listensAt(origin: string): boolean {
    return origin === originAt(this.folder.port());
  }

  async api<T extends GameTypes>(): Promise<Api<T>> {
    return new Api(originAt(this.port ?? (await this.ensure())), this.lang);
  }

  async ask<Value, T extends GameTypes>(question: ApiCall<T, Value>): Promise<Value> {
    for (let attempt = 1; ; attempt++) {
      const answer = await question(await this.api());
      if (answer.ok || answer.problem.code !== "unreachable" || attempt === ATTEMPTS) return accepted(answer);
      await this.ensure();
    }
  }

  /** Gives the port, once the folder's server is on it. From then on it is watched. */
  ensure(): Promise<number> {
    this.finding ??= this.findOrStart().finally(() => {
      this.finding = undefined;
    });
    return this.finding;
  }

  /**
   * Has the server run by this command, with its variables, for as long as the command lasts. `owned` says
   * whether that worked: another may have reserved the server, or be suspended and unable to give it up.
   */
  async takeOver(): Promise<number> {
    await this.tryFor(RESERVATION_WAIT_MS, async () => {
      this.releaseReservation = await reserveServer(this.folder.make());
      return this.releaseReservation !== undefined;
    });
    await this.tryFor(LOCK_WAIT_MS, async () => {
      await this.ensure();
      return this.owned || !this.releaseReservation;
    });
    return this.ensure();
  }

  /** Finds the server again if it has gone. Gives nothing while it cannot be started, and warns of why. */
  async check(): Promise<number | undefined> {
    if (Date.now() < this.failedAt + AFTER_FAILURE_MS) return undefined;
    try {
      const mustYield = await this.isReservedByAnother();
      const untouched = this.owned && !mustYield && !this.finding && this.port === this.folder.port();
      return untouched ? this.port : await this.ensure();
    } catch (error) {
      this.failedAt = Date.now();
      this.warn((error as Error).message);
      return undefined;
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.watch);
    await this.supervisor?.stop();
    await this.releaseReservation?.();
  }

  private async tryFor(ms: number, succeeds: () => Promise<boolean>): Promise<void> {
    const patience = Date.now() + ms;
    while (!this.stopped && !(await succeeds()) && Date.now() < patience) await sleep(RETRY_MS);
  }

  private async isReservedByAnother(): Promise<boolean> {
    return !this.releaseReservation && (await isServerReserved(this.folder.path));
  }

  private async findOrStart(): Promise<number> {
    const { path } = this.folder;
    const patience = Date.now() + LOCK_WAIT_MS;
    const faults: string[] = [];
    while (faults.length < ATTEMPTS && !this.stopped) {
      const tried = await this.tryPort();
      if (tried === "wait") {
        if (!this.owned && Date.now() > patience)
          faults.push(SERVER_WORDS[this.lang].lockHeld(lockPath(path)));
      } else if ("port" in tried) return this.settleOn(tried.port);
      else faults.push(tried.fault);
      await sleep(RETRY_MS * (1 + faults.length * Math.random()));
    }
    throw new Error(SERVER_WORDS[this.lang].serverNotStarted(path, faults.at(-1) ?? ""));
  }

  private async tryPort(): Promise<Try> {
    const instance = this.folder.instance();
    const port = this.folder.port() ?? (await this.claimPort(null));
    const mustYield = await this.isReservedByAnother();
    if (mustYield || this.supervisor?.plan.port !== port) await this.supervisor?.stop();
    const found = await identify(originAt(port));
    const kept = this.owned || mustYield || (await isServerLocked(this.folder.path));
    const held = { fault: SERVER_WORDS[this.lang].portHeld(port) };

    if (typeof found === "object" && found.instance === instance) {
      this.capacity = found.runtime?.capacity;
      if (this.capacity !== undefined) return { port };
      // Its supervisor does not answer it. Once the lock has lapsed too, the supervisor is surely dead.
      if (kept) return "wait";
      if (found.runtime) endOrphan(found.runtime.supervisorPid);
      return held;
    }
    // A runtime that is only busy must not be ended or replaced for it, however long it takes.
    if (found === "slow" && (kept || port === this.port)) return { port };
    if (kept) return "wait";
    if (found === "slow" || found === "silence") {
      const state = await probePort(port);
      if (state === "free") return this.start(port, instance);
      if (state === "taken") return held;
    }
    // The port is reserved, or plainly another program's.
    await this.claimPort(port);
    return held;
  }

  private settleOn(port: number): number {
    this.port = port;
    if (!this.stopped) this.watch ??= setInterval(() => this.check(), WATCH_MS);
    return port;
  }

  private async claimPort(replaces: number | null): Promise<number> {
    return this.folder.claimPort(await freePort(), replaces);
  }

  /** It fails in passing when another terminal starts one at the same moment. */
  private async start(port: number, instance: string): Promise<Try> {
    if (this.stopped) return "wait";
    const { dist, env } = this.invocation;
    const { path: folder } = this.folder;
    const say = (trouble: Trouble): string => explain(trouble, folder, this.lang);
    const supervisor = new Supervisor({ dist, folder, port, instance }, env, (trouble) =>
      this.warn(say(trouble)),
    );
    this.supervisor = supervisor;
    const failure = await supervisor.started;
    if (failure === undefined) {
      const found = await identify(originAt(port));
      if (typeof found === "object") this.capacity = found.runtime?.capacity;
      return { port };
    }
    await supervisor.stop();
    if (typeof failure === "string") return { fault: failure };
    throw new Error(say(failure));
  }

  private warn(message: string): void {
    if (this.stopped || Date.now() < (this.warnedAt.get(message) ?? 0) + REPEAT_WARNING_MS) return;
    this.warnedAt.set(message, Date.now());
    this.note(message);
  }
}
