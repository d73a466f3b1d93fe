/** How a program ended: with a status, by a signal, or with the error that kept it from starting. */
export interface Ending {
  status: number | null;
  signal?: string | null;
  error?: Error;
}

/** What came of asking a program for one line. */
export type Reply =
  | { kind: "line" | "timeout" | "flood" | "unasked" | "unread"; text: string }
  | { kind: "crash"; text: string; ending: Ending };

/** Of output between two answers, blank lines included. Reading stops there, so memory is bounded. */
export const MAX_OUTPUT = 64 * 1024;

/**
 * One run of a program, asked for one line at a time. What it is told is held until the next question.
 * The arena runs it as a process, and the workshop in a sandbox.
 */
export abstract class Pipe {
  /** The end of its standard error. */
  abstract readonly stderr: string;
  /** Takes the reply to the question that is open. */
  protected settle?: (reply: Reply) => void;
  private untold = "";
  private unread = "";
  private heard = 0;
  private ending?: Ending;

  /** The lines of standard error since this was last asked. */
  abstract takeNotes(): string[];
  /** Ends the program, which has so long to finish. */
  abstract stop(graceMs?: number): Promise<unknown>;
  protected abstract write(text: string): void;
  /** Replies with a timeout, unless the open question is settled in time. */
  protected abstract startClock(limitMs: number): void;

  tell(line: string): void {
    this.untold += `${line}\n`;
  }

  flush(): void {
    this.write(this.untold);
    this.untold = "";
  }

  ask(line: string, limitMs: number): Promise<Reply> {
    return new Promise((settle) => {
      this.settle = settle;
      if (this.ending && !this.unread) return this.look();
      if (this.isFlooded) return this.reply("flood");
      if (this.unread) return this.reply("unasked");
      if (this.isClogged()) return this.reply("unread");
      this.tell(line);
      this.flush();
      this.startClock(limitMs);
    });
  }

  protected get isFlooded(): boolean {
    return this.heard > MAX_OUTPUT;
  }

  /** Whether what the program is sent piles up unread. */
  protected isClogged(): boolean {
    return false;
  }

  /** Takes a piece of the program's standard output. */
  protected hear(text: string): void {
    this.heard += text.length;
    this.unread = (this.unread + text).trimStart();
    this.look();
  }

  protected ended(ending: Ending): void {
    this.ending = ending;
    this.look();
  }

  protected reply(kind: Reply["kind"]): void {
    const { settle, unread } = this;
    const end = unread.indexOf("\n");
    const text = (end < 0 ? unread : unread.slice(0, end)).trimEnd();
    this.unread = end < 0 ? "" : unread.slice(end).trimStart();
    this.heard = this.unread.length;
    this.settle = undefined;
    settle?.(kind === "crash" ? { kind, text, ending: this.ending as Ending } : { kind, text });
  }

  private look(): void {
    if (!this.settle) return;
    if (this.isFlooded) this.reply("flood");
    else if (this.unread.includes("\n")) this.reply("line");
    else if (this.ending) this.reply("crash");
  }
}
