import type { Launch } from "../../hand-ins/confinement.ts";
import { Child } from "../../system/child.ts";
import { MAX_OUTPUT, Pipe } from "../pipe.ts";
import type { Limits } from "../program-bot.ts";

export interface Conditions extends Limits {
  env: NodeJS.ProcessEnv;
}

/** A program as a process of its own. */
export class ProcessPipe extends Pipe {
  private readonly child: Child;
  private noted = 0;
  private timer?: NodeJS.Timeout;
  private limitMs = 0;

  constructor({ argv, cwd, env }: Launch) {
    super();
    this.child = new Child(argv, { cwd, env });
    const { stdout, ended } = this.child;
    stdout.setEncoding("utf8").on("data", (text: string) => {
      this.hear(text);
      if (this.isFlooded) stdout.pause();
    });
    ended.then((exit) => {
      clearTimeout(this.timer);
      this.ended(exit);
    });
  }

  get stderr(): string {
    return this.child.stderr;
  }

  /** If they are many, only the last of them. */
  takeNotes(): string[] {
    const { stderr, stderrLength } = this.child;
    const fresh = stderr.slice(Math.max(0, stderr.length - (stderrLength - this.noted)));
    this.noted = stderrLength;
    return fresh.split(/\r?\n/).filter(Boolean);
  }

  stop(graceMs?: number): Promise<unknown> {
    return this.child.stop(graceMs);
  }

  protected write(text: string): void {
    this.child.stdin.write(text);
  }

  /** Nothing waits here until the system's own buffer is full. */
  protected override isClogged(): boolean {
    return this.child.stdin.writableLength > MAX_OUTPUT;
  }

  /** One timer serves every question: making a new one costs a good part of an exchange. */
  protected startClock(limitMs: number): void {
    if (limitMs === this.limitMs) return void this.timer?.refresh();
    clearTimeout(this.timer);
    this.limitMs = limitMs;
    this.timer = setTimeout(() => {
      const late = this.settle;
      // After a stall of this process, an answer that came in time may still be waiting to be read.
      setImmediate(() => late && late === this.settle && this.reply("timeout"));
    }, limitMs);
  }
}
