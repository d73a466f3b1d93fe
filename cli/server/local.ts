import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Lang } from "../../engine/language.ts";
import type { DataFolder } from "../data/folder.ts";
import type { Host } from "../shell/host.ts";
import { accepted } from "../shell/refusal.ts";
import { WORDS } from "../shell/words.ts";
import { LOOPBACK } from "./plan.ts";
import { identify, type Question, type Server } from "./server.ts";

const ATTEMPTS = 5;
const RETRY_MS = 200;
const WATCH_MS = 500;

/**
 * The data folder's server. Two runtimes on one folder would corrupt it, so the folder's port is its lock:
 * a command uses the server that answers there, or else starts it, and takes over when its owner quits.
 */
export class LocalServer implements Server {
  readonly name = null;
  private runtime?: ChildProcess;
  private finding?: Promise<number>;
  private port?: number;
  private watch?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly host: Host,
    private readonly lang: Lang,
  ) {}

  /** Whether this command started the server that is running. */
  get owned(): boolean {
    return this.runtime !== undefined;
  }

  listensAt(origin: string): boolean {
    return origin === originAt(this.folder.port());
  }

  async api<T extends GameTypes>(): Promise<Api<T>> {
    return new Api(originAt(this.port ?? (await this.ensure())), this.lang);
  }

  async ask<Value, T extends GameTypes>(question: Question<T, Value>): Promise<Value> {
    for (let attempt = 1; ; attempt++) {
      const answer = await question(await this.api());
      if (answer.ok || answer.problem.code !== "unreachable" || attempt === ATTEMPTS) return accepted(answer);
      await this.ensure();
    }
  }

  /** Gives the port, once the folder's server answers on it. From then on it is watched. */
  ensure(): Promise<number> {
    this.finding ??= this.findOrStart().finally(() => {
      this.finding = undefined;
    });
    return this.finding;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.watch);
    await this.stopRuntime();
  }

  private async findOrStart(): Promise<number> {
    const instance = this.folder.instance();
    const words = WORDS[this.lang];
    let fault = "";
    for (let attempt = 1; attempt <= ATTEMPTS && !this.stopped; attempt++) {
      const port = this.folder.port() ?? (await this.claimPort(null));
      const found = await identify(originAt(port));
      if (found === "silence") {
        // A runtime that is only slow still holds the port, and must not be ended for it.
        const trouble = (await probePort(port)) ? await this.start(port, instance) : words.portHeld(port);
        if (trouble === undefined) return this.settleOn(port);
        fault = trouble;
        await sleep(RETRY_MS * attempt * Math.random());
      } else if (found !== "stranger" && found.instance === instance) return this.settleOn(port);
      else await this.claimPort(port);
    }
    throw new Error(words.serverNotStarted(this.folder.path, fault));
  }

  private settleOn(port: number): number {
    this.port = port;
    // A failure here is met again, and reported, by the next request.
    if (!this.stopped) this.watch ??= setInterval(() => this.ensure().catch(() => {}), WATCH_MS);
    return port;
  }

  private async claimPort(replaces: number | null): Promise<number> {
    this.folder.claimPort((await probePort(0)) as number, replaces);
    return this.folder.port() as number;
  }

  /** Gives the reason if the runtime did not start, as when another terminal took the port first. */
  private async start(port: number, instance: string): Promise<string | undefined> {
    await this.stopRuntime();
    if (this.stopped) return "";
    const { dist, env } = this.host;
    // In a process group of its own, it outlives a Ctrl-C or a hang-up for long enough to pause the match.
    const runtime = fork(
      join(dist, "cli/runtime-process.js"),
      [dist, this.folder.path, `${port}`, instance],
      {
        detached: true,
        stdio: ["ignore", "ignore", "pipe", "ipc"],
        execArgv: [],
        env,
      },
    );
    this.runtime = runtime;
    let crash = "";
    runtime.stderr?.on("data", (chunk) => {
      crash += chunk;
    });
    const { fault } = await new Promise<{ fault?: string }>((resolve) => {
      runtime.once("message", resolve);
      runtime.once("exit", (status) => resolve({ fault: /^\w*Error.*/m.exec(crash)?.[0] ?? `${status}` }));
    });
    if (fault !== undefined) await this.stopRuntime();
    return fault;
  }

  private async stopRuntime(): Promise<void> {
    const { runtime } = this;
    this.runtime = undefined;
    if (!runtime || runtime.exitCode !== null || runtime.signalCode !== null) return;
    if (runtime.connected) runtime.disconnect();
    await once(runtime, "exit");
  }
}

function originAt(port: number | null): string {
  return `http://${LOOPBACK}:${port}`;
}

/** Gives the port if nothing listens on it. Port 0 asks the system for one. */
async function probePort(port: number): Promise<number | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
    return (server.address() as AddressInfo).port;
  } catch {
    return undefined;
  } finally {
    await new Promise((closed) => server.close(closed));
  }
}
