import type { Refusal } from "../engine/outcome.ts";
import type { BoardRules } from "../games/battleship/model/fleet.ts";
import type { Shot } from "../games/battleship/model/marks.ts";
import type { Lang } from "../words/language.ts";
import { type Bot, type Fault, Foul } from "./bot.ts";
import { FAULT_WORDS } from "./fault-words.ts";
import { MAX_OUTPUT, type Pipe, type Reply } from "./pipe.ts";
import { matchLine, readCells, readLayout, shotLine } from "./protocol.ts";
import type { Layout } from "./referee.ts";

export interface Limits {
  moveMs: number;
  /** Added to the time for a process's first answer. */
  startMs: number;
  lang: Lang;
}

/** Takes each line sent to a bot (`>`), answered (`<`) or written to its standard error (`!`). */
export type Trace = (mark: ">" | "<" | "!", line: string) => void;

const MAX_QUOTED = 200;
const STDERR_LINES = 12;
/** How long a bot has to finish once its input has ended, as when it saves what it has learnt. */
const FAREWELL_MS = 1000;

/** Any program, as a bot. One process plays match after match, and only a foul brings a fresh one. */
export class ProgramBot implements Bot {
  readonly timing = { moves: 0, ms: 0 };
  /** Whether any of its processes has answered anything. */
  hasAnswered = false;
  private pipe?: Pipe;
  private started = false;
  private last = { asked: "", sent: "", count: 0 };
  private readonly words: (typeof FAULT_WORDS)[Lang];

  constructor(
    private readonly start: () => Pipe,
    private readonly limits: Limits,
    private readonly trace?: Trace,
  ) {
    this.words = FAULT_WORDS[limits.lang];
  }

  begin(rules: BoardRules): void {
    if (!this.pipe) {
      this.pipe = this.start();
      this.started = false;
    }
    this.tell(matchLine(rules));
  }

  async place(): Promise<Layout> {
    return readLayout(await this.ask("place", 0)) ?? this.foul("unreadable", this.words.unreadable);
  }

  async fire(count: number): Promise<string[]> {
    const line = await this.ask(`fire ${count}`, count);
    return readCells(line, count) ?? this.foul("unreadable", this.words.unreadable);
  }

  hear(shot: Shot, own: boolean): void {
    this.tell(shotLine(shot, own));
  }

  refused({ detail }: Pick<Refusal, "detail">): Promise<never> {
    return this.foul("illegal", detail[this.limits.lang]);
  }

  end(won: boolean): void {
    this.tell(won ? "end won" : "end lost");
    this.pipe?.flush();
  }

  async stop(): Promise<void> {
    await this.pipe?.stop(FAREWELL_MS);
    this.pipe = undefined;
  }

  private tell(line: string): void {
    if (!this.pipe) return;
    this.trace?.(">", line);
    this.pipe.tell(line);
  }

  private async ask(asked: string, count: number): Promise<string> {
    const { moveMs, startMs } = this.limits;
    const pipe = this.pipe as Pipe;
    const limitMs = this.started ? moveMs : moveMs + startMs;
    this.trace?.(">", asked);
    const start = performance.now();
    const reply = await pipe.ask(asked, limitMs);
    this.last = { asked, sent: reply.text, count };
    if (this.trace) this.traceReply(this.trace, pipe, reply);
    if (reply.kind !== "line") return this.foul(reply.kind, this.causeOf(reply, limitMs));
    if (this.started) {
      this.timing.ms += performance.now() - start;
      this.timing.moves++;
    }
    this.started = this.hasAnswered = true;
    return reply.text;
  }

  private traceReply(trace: Trace, pipe: Pipe, { text }: Reply): void {
    for (const line of pipe.takeNotes()) trace("!", line);
    if (text) trace("<", text.slice(0, MAX_QUOTED));
  }

  private causeOf(reply: Reply, limitMs: number): string {
    const { words } = this;
    if (reply.kind === "crash") {
      const { status, signal, error } = reply.ending;
      return error ? words.notStarted(error.message) : words.crash(`${signal ?? status}`);
    }
    if (reply.kind === "timeout") return words.timeout(limitMs);
    if (reply.kind === "flood") return words.flood(MAX_OUTPUT / 1024);
    return reply.kind === "unread" ? words.unread : words.unasked;
  }

  private async foul(kind: Fault["kind"], cause: string): Promise<never> {
    const { pipe, words } = this;
    const { asked, sent, count } = this.last;
    await pipe?.stop();
    this.pipe = undefined;
    throw new Foul({
      kind,
      cause,
      asked,
      sent: sent ? sent.slice(0, MAX_QUOTED) : null,
      expected: count === 0 ? words.aLayout : words.cells(count),
      stderr: (pipe?.stderr ?? "").trimEnd().split(/\r?\n/).slice(-STDERR_LINES).join("\n"),
    });
  }
}
