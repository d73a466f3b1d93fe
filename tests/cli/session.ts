import { spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { expect, vi } from "vitest";

/** One run of the command, as its user sees it. */
export class Session {
  out = "";
  err = "";
  #seen = 0;

  constructor(
    readonly streams,
    readonly status: Promise<number | null>,
    readonly signal: (name?: NodeJS.Signals) => void,
    readonly pid?: number,
  ) {
    streams.stdin.on("error", () => {});
    streams.stdout.setEncoding("utf8").on("data", (text) => {
      this.out += text;
    });
    streams.stderr.setEncoding("utf8").on("data", (text) => {
      this.err += text;
    });
  }

  /** What a terminal of its size still shows, up to the prompt. */
  get screen() {
    const { columns, rows } = this.streams.stdout;
    const lines = this.out
      .split("\n")
      .map((line) => stripVTControlCharacters(line.split("\u001b[1G").at(-1)));
    return lines
      .flatMap((line) => line.match(new RegExp(`.{1,${columns}}`, "g")) ?? [""])
      .slice(-rows)
      .join("\n");
  }

  press(keys: string) {
    this.streams.stdin.write(keys);
  }

  /** Waits for output that comes after all that was waited for before. */
  see(pattern: string | RegExp) {
    return eventually(() => {
      const fresh = stripVTControlCharacters(this.out).slice(this.#seen);
      expect(fresh, this.err).toMatch(pattern);
      const found = typeof pattern === "string" ? [pattern] : pattern.exec(fresh);
      this.#seen += fresh.indexOf(found[0]) + found[0].length;
      return found;
    });
  }

  type(line: string, answer: string | RegExp) {
    this.press(`${line}\n`);
    return this.see(answer);
  }

  /** Ends the input and waits for the command to exit. */
  async end(input = "") {
    this.streams.stdin.end(input);
    const status = await this.status;
    return { status, out: this.out, err: this.err };
  }
}

export function eventually<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}

/** Runs an installed command as a shell would: in a process group of its own, which signals go to. */
export function spawnSession(command: string, args: string[], options = {}) {
  const child = spawn(command, args, { detached: true, ...options });
  const signal = (name = "SIGINT") => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, name);
  };
  const status = once(child, "close").then(([code]) => code);
  return new Session(child, status, signal, child.pid);
}

export function fakeStreams(columns?: number, rows?: number) {
  const screen = columns ? { isTTY: true, columns, rows } : {};
  return {
    stdin: Object.assign(new PassThrough(), screen),
    stdout: Object.assign(new PassThrough(), screen),
    stderr: new PassThrough(),
  };
}
