import { MAX_OUTPUT, Pipe } from "../../../bots/pipe.ts";
import { type Crash, MAX_NOTES, type Report, type Start } from "./messages.ts";
import type { Sandbox } from "./sandbox.ts";
import { words } from "./words.ts";

/** The clock counts these, so that time for which the device slept or stalled is not the bot's. */
const TICK_MS = 250;
/** Far more than a worker sends between two questions, unless its program has got hold of the port. */
const MAX_REPORTS = 10 * MAX_NOTES.writes;

/** A program in a sandbox. It may have written any of the worker's messages, so none is trusted. */
export class SandboxPipe extends Pipe {
  stderr = "";
  crash?: Crash;
  private onCrash = (_: Crash): void => {};
  readonly crashed = new Promise<Crash>((settle) => {
    this.onCrash = settle;
  });
  private notes = "";
  private reports = 0;
  private msLeft = 0;
  private readonly clock = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly sandbox: Sandbox,
    source: string,
  ) {
    super();
    sandbox.port.onmessage = ({ data }) => this.receive(Object(data));
    sandbox.port.postMessage({ source, words } satisfies Start);
  }

  takeNotes(): string[] {
    const lines = this.notes.split("\n").filter(Boolean);
    this.notes = "";
    return lines;
  }

  /** There is nothing that a program could save, so it gets no time to. */
  async stop(): Promise<void> {
    this.finish(null);
  }

  protected write(text: string): void {
    this.reports = 0;
    this.sandbox.port.postMessage(text);
  }

  protected startClock(limitMs: number): void {
    this.msLeft = limitMs;
  }

  private tick(): void {
    this.msLeft -= TICK_MS;
    if (this.settle && this.msLeft < 0) this.reply("timeout");
  }

  private receive(report: Report): void {
    if (++this.reports > MAX_REPORTS) {
      this.reply("flood");
      this.finish(null);
    } else if (report.type === "stdout") {
      if (!this.isFlooded) this.hear(textOf(report.text, MAX_OUTPUT + 1));
    } else if (report.type === "stderr") {
      this.notes = (this.notes + textOf(report.text, MAX_OUTPUT)).slice(-2 * MAX_NOTES.length);
      this.stderr = this.notes;
    } else if (report.type === "exit") {
      const { status, crash } = report;
      const line = Number.isInteger(crash?.line) ? crash?.line : undefined;
      if (crash) {
        this.crash = { message: textOf(crash.message, MAX_NOTES.length), line };
        this.onCrash(this.crash);
      }
      this.finish(Number.isInteger(status) ? status : 1);
    }
  }

  private finish(status: number | null): void {
    clearInterval(this.clock);
    this.sandbox.port.onmessage = null;
    this.sandbox.end();
    this.ended({ status });
  }
}

function textOf(value: unknown, most: number): string {
  return typeof value === "string" ? value.slice(0, most) : "";
}
