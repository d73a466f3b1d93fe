import { Child, type Exit } from "../../system/child.ts";

/** What came of asking a program for one line. */
export type Reply =
  | { kind: "line" | "timeout" | "flood" | "unasked" | "unread"; text: string }
  | { kind: "crash"; text: string; exit: Exit };

/** Of output between two answers, blank lines included. Reading stops there, so memory is bounded. */
export const MAX_OUTPUT = 64 * 1024;

/** One process, asked for one line at a time. What it is told is held until the next question. */
export class Pipe {
  readonly child: Child;
  private untold = "";
  private unread = "";
  private heard = 0;
  private noted = 0;
  private exit?: Exit;
  private settle?: (reply: Reply) => void;
  private timer?: NodeJS.Timeout;
  private limitMs = 0;

  constructor(argv: string[], env: NodeJS.ProcessEnv) {
    this.child = new Child(argv, { env });
    const { stdout, ended } = this.child;
    stdout.setEncoding("utf8").on("data", (text: string) => {
      this.heard += text.length;
      this.unread = (this.unread + text).trimStart();
      if (this.heard > MAX_OUTPUT) stdout.pause();
      this.look();
    });
    ended.then((exit) => {
      this.exit = exit;
      clearTimeout(this.timer);
      this.look();
    });
  }

  tell(line: string): void {
    this.untold += `${line}\n`;
  }

  flush(): void {
    this.child.stdin.write(this.untold);
    this.untold = "";
  }

  /** The lines of standard error since this was last asked, or the last of them if they are many. */
  takeNotes(): string[] {
    const { stderr, stderrLength } = this.child;
    const fresh = stderr.slice(Math.max(0, stderr.length - (stderrLength - this.noted)));
    this.noted = stderrLength;
    return fresh.split(/\r?\n/).filter(Boolean);
  }

  ask(line: string, limitMs: number): Promise<Reply> {
    return new Promise((settle) => {
      this.settle = settle;
      if (this.exit && !this.unread) return this.look();
      if (this.heard > MAX_OUTPUT) return this.reply("flood");
      if (this.unread) return this.reply("unasked");
      // Nothing waits here until the system's own buffer is full.
      if (this.child.stdin.writableLength > MAX_OUTPUT) return this.reply("unread");
      this.tell(line);
      this.flush();
      this.startClock(limitMs);
    });
  }

  /** One timer serves every question: making a new one costs a good part of an exchange. */
  private startClock(limitMs: number): void {
    if (limitMs === this.limitMs) return void this.timer?.refresh();
    clearTimeout(this.timer);
    this.limitMs = limitMs;
    this.timer = setTimeout(() => {
      const late = this.settle;
      // After a stall of this process, an answer that came in time may still be waiting to be read.
      setImmediate(() => late && late === this.settle && this.reply("timeout"));
    }, limitMs);
  }

  private look(): void {
    if (!this.settle) return;
    if (this.heard > MAX_OUTPUT) this.reply("flood");
    else if (this.unread.includes("\n")) this.reply("line");
    else if (this.exit) this.reply("crash");
  }

  private reply(kind: Reply["kind"]): void {
    const { settle, unread } = this;
    const end = unread.indexOf("\n");
    const text = (end < 0 ? unread : unread.slice(0, end)).trimEnd();
    this.unread = end < 0 ? "" : unread.slice(end).trimStart();
    this.heard = this.unread.length;
    this.settle = undefined;
    settle?.(kind === "crash" ? { kind, text, exit: this.exit as Exit } : { kind, text });
  }
}
