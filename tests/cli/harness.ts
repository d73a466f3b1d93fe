import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterAll, afterEach, beforeAll } from "vitest";
import { run } from "../../cli/commands/program.ts";
import { built } from "../support/built.ts";
import { ROOT } from "../support/runtime.ts";
import { fakeStreams, Session, spawnSession } from "./session.ts";

const SITE = {
  "index.html": "<h1>Home</h1>",
  "404.html": "<h1>Lost</h1>",
  _headers: "/*\n  X-Frame-Options: DENY\n",
};

export const readCase = (name: string) => readFileSync(join(ROOT, "tests/cases", name), "utf8");
export const readLog = (data: string) => readFileSync(join(data, "sobremesa.log"), "utf8");

/**
 * Gives a test file its own copy of the built command, around a stand-in for the web app. With `shared`, one
 * `serve` runs throughout, and a session plays on it unless it is given a data folder of its own.
 */
export function useCli({ shared = false } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "sobremesa-cli-"));
  const dist = join(scratch, "dist");
  const running: Session[] = [];
  let server: Session | undefined;

  const stop = async (session: Session) => {
    session.signal();
    await session.status;
  };
  const withPlace = (args: string[]) => [
    ...(cli.origin && !args.includes("--data") ? ["--server", cli.origin] : []),
    ...(args.includes("--data") ? [] : ["--data", cli.folder()]),
    ...args,
  ];
  const track = (session: Session) => {
    running.push(session);
    return session;
  };

  const cli = {
    dist,
    origin: "",
    folder: () => mkdtempSync(join(scratch, "data-")),

    /** The real binary. */
    spawn: (args: string[], env = {}) =>
      track(
        spawnSession(join(dist, "cli/main.js"), withPlace(args), {
          env: { PATH: process.env.PATH, ...env },
        }),
      ),

    /** The same code in this process, where coverage is counted. With `columns`, on a terminal. */
    open(args: string[], { columns = 0, rows = 0, env = {}, locale = "en-US" } = {}) {
      const streams = fakeStreams(columns, rows);
      const stopping = new AbortController();
      const status = run(withPlace(args), { ...streams, env, locale, dist, signal: stopping.signal });
      // The streams hand on their last text a tick later.
      const flushed = status.then((code) => setImmediate(code));
      return track(new Session(streams, flushed, () => stopping.abort()));
    },

    pipe: (args: string[], ...lines: string[]) =>
      cli.open(args).end(lines.map((line) => `${line}\n`).join("")),

    async serve(data = cli.folder(), env = {}) {
      const session = cli.open(["serve", "--port", "0", "--data", data], { env });
      const [origin] = await session.see(/http:\S+/);
      return { session, origin };
    },
  };

  beforeAll(async () => {
    symlinkSync(join(ROOT, "node_modules"), join(scratch, "node_modules"));
    writeFileSync(join(scratch, "package.json"), '{"type": "module"}');
    mkdirSync(join(dist, "web"), { recursive: true });
    for (const [name, text] of Object.entries(SITE)) writeFileSync(join(dist, "web", name), text);
    cpSync(await built("cli"), dist, { recursive: true });
    if (!shared) return;
    cli.origin = (await cli.serve()).origin;
    server = running.pop();
  });
  afterEach(() => Promise.all(running.splice(0).map(stop)));
  afterAll(async () => {
    if (server) await stop(server);
    rmSync(scratch, { recursive: true, force: true });
  });
  return cli;
}
