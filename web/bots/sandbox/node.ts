// The part of Node that a bot needs: the console, `process` and `readline`.

export interface Streams {
  stdout(text: string): void;
  stderr(text: string): void;
  exit(status: number): void;
}

type Listener = (text: string) => void;

const MAX_DEPTH = 3;

/** Standard input as pieces of text, for listeners or for `for await`. They wait until someone reads. */
class Reader {
  private readonly waiting: string[] = [];
  private readonly listeners = new Set<Listener>();

  constructor(private readonly event: string) {}

  get isRead(): boolean {
    return this.listeners.size > 0;
  }

  push(pieces: string[]): void {
    this.waiting.push(...pieces);
    while (this.isRead && this.waiting.length > 0) {
      const piece = this.waiting.shift() as string;
      for (const listener of [...this.listeners]) listener(piece);
    }
  }

  on(event: string, listener: Listener): this {
    if (event !== this.event) return this;
    this.listeners.add(listener);
    queueMicrotask(() => this.push([]));
    return this;
  }

  off(_: string, listener: Listener): this {
    this.listeners.delete(listener);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (piece) => {
      this.off(event, first);
      listener(piece);
    };
    return this.on(event, first);
  }

  close(): void {
    this.listeners.clear();
  }

  setEncoding(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (;;) yield await new Promise<string>((take) => this.once(this.event, take));
  }
}

/** Much as Node prints a value, with a table's rows on lines of their own. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MAX_DEPTH) return "…";
  const inner = (item: unknown): string => inspect(item, depth + 1);
  if (!(Symbol.iterator in value))
    return `{ ${Object.entries(value)
      .map(([key, item]) => `${key}: ${inner(item)}`)
      .join(", ")} }`;
  const items = [...(value as Iterable<unknown>)];
  return `[${items.map(inner).join(depth === 0 && items.some(Array.isArray) ? ",\n " : ", ")}]`;
}

export class NodeStandIn {
  readonly console: Record<string, (...values: unknown[]) => void>;
  readonly process: object;
  private readonly stdin = new Reader("data");
  private readonly lines = new Reader("line");
  private readonly modules: Map<string, object>;
  private readsLines = false;

  constructor({ stdout, stderr, exit }: Streams) {
    const printer =
      (write: Listener) =>
      (...values: unknown[]): void =>
        write(`${values.map((value) => inspect(value)).join(" ")}\n`);
    const [log, error] = [printer(stdout), printer(stderr)];
    this.console = { log, info: log, debug: log, table: log, dir: log, error, warn: error, trace: error };
    this.process = {
      stdin: this.stdin,
      stdout: { write: (text: unknown) => stdout(`${text}`) },
      stderr: { write: (text: unknown) => stderr(`${text}`) },
      exit: (status = 0) => exit(status),
      argv: [],
      env: {},
    };
    const readline = { createInterface: () => this.readLines() };
    this.modules = new Map(
      Object.entries({ process: this.process, readline, "readline/promises": readline }),
    );
  }

  /** Node would end a program that has run to its last line and does not read. */
  get isReading(): boolean {
    return this.stdin.isRead;
  }

  module(name: string): object | undefined {
    return this.modules.get(name.replace(/^node:/, ""));
  }

  /** Takes whole lines. */
  feed(input: string): void {
    this.stdin.push([input]);
  }

  private readLines(): Reader {
    if (!this.readsLines) this.stdin.on("data", (text) => this.lines.push(text.split("\n").slice(0, -1)));
    this.readsLines = true;
    return this.lines;
  }
}
