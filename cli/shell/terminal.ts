import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";
import type { Writable } from "node:stream";
import { styleText } from "node:util";
import { DecodeStream } from "encoding-sniffer";
import type { Invocation } from "../../system/invocation.ts";
import { printable } from "../../words/text.ts";
import { type Line, wrap } from "./lines.ts";

const CLEAR_ALL = "\u001b[H\u001b[2J\u001b[3J";
const HISTORY_SIZE = 200;
const PROMPT_REFRESH_MS = 200;

/** The only way to the screen, so that every text passes through `printable`. */
export class Terminal {
  /** A person is typing and reading. Otherwise there are no prompts, and lines are never wrapped. */
  readonly interactive: boolean;
  /** Aborts on Ctrl-C, on a signal, and when nobody reads the output any more. */
  readonly signal: AbortSignal;
  /** Gives the words that could finish the last one of a line. */
  complete: (line: string) => string[] = () => [];
  /** When Enter was pressed on the line that `ask` gave last, by `performance.now()`. It may have queued since. */
  enteredAt = 0;
  private readonly colour: boolean;
  private readonly stopping = new AbortController();
  private input?: { editor: Interface; lines: AsyncIterator<string>; times: number[] };
  /** Readline keeps its history in this very list. */
  private readonly history: string[] = [];
  /** While a prompt waits, what it should say now. */
  private prompt?: () => string;
  private closed = false;

  constructor(private readonly invocation: Invocation) {
    const { stdin, stdout, stderr, env } = invocation;
    const capable = stdout.isTTY === true && env.TERM !== "dumb";
    this.interactive = stdin.isTTY === true && stdout.isTTY === true;
    this.colour = capable && !env.NO_COLOR;
    this.signal = this.stopping.signal;
    const stop = (): void => this.stopping.abort();
    invocation.signal.addEventListener("abort", stop);
    for (const stream of [stdin, stdout, stderr]) stream.on("error", stop);
  }

  get columns(): number {
    return this.invocation.stdout.columns || Number.POSITIVE_INFINITY;
  }

  /** The rows of the screen that these lines and the prompt would leave free. */
  rowsLeftBy(lines: Line[]): number {
    if (!this.interactive) return Number.POSITIVE_INFINITY;
    const rows = lines.flatMap((line) => this.render(line, false).split("\n"));
    const taken = rows.reduce((sum, { length }) => sum + Math.max(1, Math.ceil(length / this.columns)), 1);
    return (this.invocation.stdout.rows || Number.POSITIVE_INFINITY) - taken;
  }

  /** Writes to standard output, above the prompt if one is waiting. */
  print(...lines: Line[]): void {
    this.write(this.invocation.stdout, lines, this.colour);
  }

  /** Writes to standard error what is no part of a transcript. */
  note(...lines: Line[]): void {
    this.write(this.invocation.stderr, lines, this.colour && this.interactive);
  }

  /** The next line that is not blank, or nothing at the end of input. The prompt may change as it waits. */
  async ask(prompt: () => string = () => "> "): Promise<string | undefined> {
    for (;;) {
      const line = await this.readLine(prompt);
      if (line !== "") return line;
    }
  }

  /** The next line, even a blank one. */
  async readLine(prompt: () => string): Promise<string | undefined> {
    this.input ??= this.listen();
    const { editor, lines, times } = this.input;
    const refresh = setInterval(() => {
      if (editor.getPrompt() !== printable(prompt())) this.showPrompt(prompt);
    }, PROMPT_REFRESH_MS);
    try {
      this.showPrompt(prompt);
      const next = await this.unlessStopped(lines.next());
      if (!next || next.done) return undefined;
      this.enteredAt = times.shift() as number;
      return next.value.trim();
    } finally {
      clearInterval(refresh);
      this.erasePrompt();
      this.prompt = undefined;
    }
  }

  /** Shows a person a line that the next one replaces. An empty one takes it away. */
  status(text: string): void {
    if (!this.interactive) return;
    cursorTo(this.invocation.stdout, 0);
    clearScreenDown(this.invocation.stdout);
    this.invocation.stdout.write(printable(text).slice(0, this.columns - 1));
  }

  /** Wipes the screen, its scrollback and the lines that the arrows recall. */
  clear(): void {
    if (!this.interactive) return;
    this.history.length = 0;
    this.invocation.stdout.write(CLEAR_ALL);
  }

  /** Waits for some work, but not beyond a Ctrl-C. */
  unlessStopped<T>(work: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const stop = (): void => resolve(undefined);
      if (this.signal.aborted) stop();
      this.signal.addEventListener("abort", stop);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener("abort", stop));
    });
  }

  close(): void {
    this.input?.editor.close();
    // A pipe that is still being read would keep the process alive.
    this.invocation.stdin.unpipe();
  }

  private listen(): NonNullable<Terminal["input"]> {
    const editor = createInterface({
      input: this.interactive ? this.invocation.stdin : this.invocation.stdin.pipe(createDecoder()),
      output: this.interactive ? this.invocation.stdout : undefined,
      terminal: this.interactive,
      prompt: "",
      crlfDelay: Number.POSITIVE_INFINITY,
      history: this.history,
      historySize: HISTORY_SIZE,
      removeHistoryDuplicates: true,
      completer: (line: string) => [this.complete(line), line.slice(line.lastIndexOf(" ") + 1)],
    });
    editor.on("SIGINT", () => this.stopping.abort());
    // Readline stays paused after Ctrl-Z and `fg`.
    editor.on("SIGCONT", () => editor.resume());
    const times: number[] = [];
    editor.on("line", () => {
      times.push(performance.now());
      this.prompt = undefined;
    });
    editor.on("close", () => {
      this.closed = true;
    });
    return { editor, lines: editor[Symbol.asyncIterator](), times };
  }

  private showPrompt(prompt: () => string): void {
    if (!this.interactive || this.closed) return;
    this.prompt = prompt;
    this.input?.editor.setPrompt(printable(prompt()));
    this.input?.editor.prompt(true);
  }

  /** Gives the number of rows that the cursor went up. */
  private erasePrompt(): number {
    if (!this.prompt || !this.input) return 0;
    const { rows } = this.input.editor.getCursorPos();
    moveCursor(this.invocation.stdout, 0, -rows);
    cursorTo(this.invocation.stdout, 0);
    clearScreenDown(this.invocation.stdout);
    return rows;
  }

  private write(stream: Writable, lines: Line[], colour: boolean): void {
    if (lines.length === 0) return;
    const rows = this.erasePrompt();
    stream.write(lines.map((line) => `${this.render(line, colour)}\n`).join(""));
    if (!this.prompt) return;
    // Readline redraws from as many rows up as it last drew.
    this.invocation.stdout.write("\n".repeat(rows));
    this.showPrompt(this.prompt);
  }

  private render(line: Line, colour: boolean): string {
    if (typeof line === "string") {
      return this.interactive ? wrap(printable(line), this.columns) : printable(line);
    }
    return line
      .map(({ text, style }) =>
        colour && style ? styleText(style, printable(text), { validateStream: false }) : printable(text),
      )
      .join("");
  }
}

/**
 * Bytes to text: UTF-8, unless a byte-order mark says UTF-16, as PowerShell's `>` does.
 * It waits for two bytes only, so that a program can send an answer and wait for the next question.
 */
export function createDecoder(): DecodeStream {
  return new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 2 });
}
