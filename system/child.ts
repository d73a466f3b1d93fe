import { type ChildProcessWithoutNullStreams, type SpawnOptions, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import pidtree from "pidtree";

/** How a program ended: with a status, by a signal, or with the error that kept it from starting. */
export interface Exit {
  status: number | null;
  signal?: NodeJS.Signals | null;
  error?: Error;
}

const STDERR_KEPT = 2000;
/** A process that has left the group may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 250;
/** Windows has no process groups. Elsewhere a group still holds the children of a program that has crashed. */
const HAS_GROUPS = process.platform !== "win32";

const running = new Set<Child>();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/** Somebody else's program, run so that neither it nor what it starts is left behind. It confines nothing. */
export class Child {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Settles once the program has ended and its output has been read. It never rejects. */
  readonly ended: Promise<Exit>;
  /** The end of its standard error. */
  stderr = "";
  /** How much it has written there in all. */
  stderrLength = 0;
  private readonly process: ChildProcessWithoutNullStreams;

  constructor([program = "", ...args]: string[], options: Pick<SpawnOptions, "cwd" | "env"> = {}) {
    const child = spawn(program, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
    this.process = child;
    this.stdin = child.stdin;
    this.stdout = child.stdout;
    running.add(this);
    // Writing to a program that has gone is no fault of the writer's: `ended` tells of it.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      this.stderrLength += text.length;
    });
    this.ended = new Promise<Exit>((resolve) => {
      child.on("error", (error) => resolve({ status: null, error }));
      child.once("exit", (status, signal) => {
        this.kill();
        // After a stall of this process, output that came in time may still be waiting to be read.
        const patience = setTimeout(() => setImmediate(resolve, { status, signal }), LAST_OUTPUT_MS);
        child.once("close", () => {
          clearTimeout(patience);
          resolve({ status, signal });
        });
      });
    }).finally(() => {
      running.delete(this);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    });
  }

  /** Ends its input, gives it so long to finish, and then ends it and all that it started. */
  async stop(graceMs = 0): Promise<Exit> {
    const { pid } = this.process;
    // Listed first, because a process that has left the group is found only while its parent lives.
    const descendants = pid && running.has(this) ? await pidtree(pid).catch(() => []) : [];
    this.stdin.end();
    const grace = setTimeout(() => this.kill(), graceMs);
    const exit = await this.ended;
    clearTimeout(grace);
    descendants.forEach(killProcess);
    return exit;
  }

  /** Ends its process group at once. `stop` is more thorough. */
  kill(): void {
    const { pid } = this.process;
    if (!pid || !running.delete(this)) return;
    if (HAS_GROUPS) killProcess(-pid);
    this.process.kill("SIGKILL");
  }
}

function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}
