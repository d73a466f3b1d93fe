import { appendFileSync, cpSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRuntime } from "../../local-server/runtime.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { stranger } from "../support/stranger.ts";
import { readCase, readLog, useCli } from "./harness.ts";
import { alive, descendants } from "./processes.ts";
import { eventually } from "./session.ts";

const cli = useCli();

/** A match reaches the server's log through its outbox, which nothing waits for. */
const checkServersLog = (check: (log: string) => void, ...args: string[]) =>
  eventually(async () => check((await cli.spawn(["log", ...args]).end()).out));

describe("the binary", () => {
  test("prints a transcript with no server, and keeps its data in the user's folder", async () => {
    const data = cli.folder();
    const played = await cli
      .spawn(["set-i-mig", "--script", "2,3,3", "--data", data], { LANG: "ca_ES.UTF-8" })
      .end("1\n1\n");
    expect(played).toMatchObject({ status: 0, out: readCase("set-i-mig-bust.txt") });
    await checkServersLog((log) => expect(log).toBe(readLog(data)), "--lang", "ca", "--data", data);
    expect(new DataFolder(undefined, "en").path).toMatch(/sobremesa/);
  });

  test.each(["end of input", "SIGINT", "SIGTERM", "SIGHUP"])(
    "%s pauses and leaves no process",
    async (how) => {
      const data = cli.folder();
      const session = cli.spawn(["--data", data]);
      await session.type("start", "Fire with");
      const family = descendants(session.pid);
      expect(family).toHaveLength(2);
      if (how === "end of input") session.end();
      else session.signal(how);
      expect(await session.status).toBe(0);
      expect(alive(family)).toEqual([]);
      expect(readLog(data)).toMatch(/clock paused\n$/);
    },
  );

  test("SIGKILL leaves no process either, and loses no move", async () => {
    const data = cli.folder();
    const session = cli.spawn(["--data", data]);
    await session.type("start\nb7", "You: missile at B7");
    const family = descendants(session.pid);
    expect(family).toHaveLength(2);
    session.signal("SIGKILL");
    await eventually(() => expect(alive(family)).toEqual([]));
    expect((await cli.spawn(["--data", data]).end("resume\nb7\n")).out).toContain("already fired at B7");
  });

  test("a runtime that dies is started again", async () => {
    const session = cli.spawn(["--turn-seconds", "0"]);
    await session.type("start", "Fire with");
    process.kill(descendants(session.pid).at(-1), "SIGKILL");
    await session.type("hint", "to hit.");
    await session.type("b7", "You: missile at B7");
  });

  test("output that nobody reads any more ends it quietly", async () => {
    const session = cli.spawn([]);
    session.streams.stdout.destroy();
    session.press("start\nprint\n");
    expect(await session.status).toBe(0);
    expect(session.err).toMatch(/^Log: .*\n$/);
  });
});

describe("two terminals on one data folder", () => {
  test.each([0, 1])("two friends play on, and terminal %i quits first", async (leaver) => {
    const data = cli.folder();
    const inviter = cli.spawn(["--data", data, "--turn-seconds", "0"]);
    const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
    const guest = cli.spawn(["--data", data, "join", link]);
    await inviter.see("Player 2: connected");
    await inviter.type("a1", "You: missile at A1");
    await guest.type("a1", "You: missile at A1");
    const [first, second] = leaver === 0 ? [inviter, guest] : [guest, inviter];
    expect((await first.end()).status).toBe(0);
    await second.type("resign", "by resignation");
    expect((await second.end()).status).toBe(0);
    await checkServersLog((log) => expect(log).toBe(readLog(data)), "--data", data);
    expect(readLog(data).match(/missile/g)).toHaveLength(2);
  });

  test("terminals that start at once lose no match, seat or line", async () => {
    const data = cli.folder();
    const play = (row: number) =>
      cli
        .open(["--data", data, "--turn-seconds", "0"])
        .end(`start\n${[..."abcde"].map((column) => `${column}${row}\n`).join("")}`);
    for (const { status, out, err } of await Promise.all([1, 2, 3].map(play))) {
      expect([status, out.match(/You: missile/g)?.length], err).toEqual([0, 5]);
    }
    expect(readdirSync(join(data, "seats"))).toHaveLength(3);
    expect(readLog(data).match(/Player: missile/g)).toHaveLength(15);
    const lines = readLog(data).trim().split("\n");
    expect(new Set(lines).size).toBe(lines.length);
    await checkServersLog(
      (log) => expect(log.split("\n")).toEqual(expect.arrayContaining(lines)),
      "--data",
      data,
    );
  });
});

describe("the data folder", () => {
  test("serve takes over from a terminal that was there first", async () => {
    const data = cli.folder();
    const terminal = cli.open(["--data", data]);
    await terminal.type("start", "Fire with");
    const { origin } = await cli.serve(data);
    await terminal.end();
    await eventually(async () => expect(await (await fetch(`${origin}/api/log`)).text()).toBe(readLog(data)));
  });

  test("serve with a variable takes over at once, and the terminal's match loses nothing", async () => {
    const data = cli.folder();
    const terminal = cli.open(["--data", data, "--turn-seconds", "0"]);
    await terminal.type("start", "Fire with");
    await terminal.type("a1", "You: missile at A1");
    const { session, origin } = await cli.serve(data, { LOG_SECRET: "barley" });
    expect((await fetch(`${origin}/api/log`)).status).toBe(401);
    await terminal.type("b1", "You: missile at B1");

    session.signal();
    expect([await session.status, session.err]).toEqual([0, ""]);
    expect(readdirSync(data)).not.toContain("reserved.lock");
    await terminal.type("c1", "You: missile at C1");
    await terminal.type("resign", "by resignation");
    expect((await terminal.end()).status).toBe(0);
    expect(readLog(data).match(/(?<=Player: missile at )\w+/g)).toEqual(["A1", "B1", "C1"]);
    await checkServersLog((log) => expect(log).toBe(readLog(data)), "--data", data);
  });

  test("a copy gets a server of its own", async () => {
    const [data, copy] = [cli.folder(), cli.folder()];
    await cli.serve(data);
    cpSync(join(data, "ports.jsonl"), join(copy, "ports.jsonl"));
    await cli.pipe(["enchant", "--data", copy]);
    expect(readLog(copy)).toContain("START");
    expect(await cli.pipe(["log", "--data", data])).toEqual({ status: 0, out: "", err: "" });
  });

  test("a port that another program took is given up, and of two claims the first wins", async () => {
    const folder = new DataFolder(cli.folder(), "en");
    const taken = Number(new URL(await stranger((_, response) => response.end("Hello"))).port);
    folder.claimPort(taken, null);
    folder.claimPort(taken + 1, null);
    appendFileSync(join(folder.path, "ports.jsonl"), '{"form\n');
    expect(folder.port()).toBe(taken);
    expect((await cli.pipe(["log", "--data", folder.path])).status).toBe(0);
    expect(folder.port()).not.toBe(taken);
  });

  test("a port held in silence is never shared", async () => {
    const folder = new DataFolder(cli.folder(), "en");
    folder.claimPort(Number(new URL(await stranger(({ socket }) => socket.destroy())).port), null);
    const { status, err } = await cli.pipe(["log", "--data", folder.path]);
    expect([status, err]).toEqual([1, expect.stringContaining("does not answer")]);
  });

  test("tokens are the user's alone, a broken seat is passed over, and a lost match forgotten", async () => {
    const data = cli.folder();
    const seats = join(data, "seats");
    await cli.pipe(["--data", data], "start");
    expect(statSync(join(seats, readdirSync(seats)[0])).mode & 0o077).toBe(0);
    writeFileSync(join(seats, "broken.json"), "{");
    rmSync(join(data, "server"), { recursive: true });
    expect((await cli.pipe(["--data", data], "resume")).out).toContain("There is no unfinished match.");
    expect(readdirSync(seats)).toEqual(["broken.json"]);
  });

  test.each([
    ["ports.jsonl", '{"format": 2}', "later version"],
    ["seats", "", "cannot be used"],
    ["server", "", "does not start"],
  ])("a wrong %s fails in one line", async (name, text, cause) => {
    const data = cli.folder();
    writeFileSync(join(data, name), text);
    const { status, err } = await cli.pipe(["--data", data], "start");
    expect([status, err.split("\n").at(-2)]).toEqual([1, expect.stringContaining(cause)]);
  });

  test("the runtime says whose it is", async () => {
    const folder = cli.folder();
    const runtime = createRuntime({ dist: cli.dist, folder, port: 0, instance: "mine" }, {});
    try {
      const answer = await fetch(new URL("/api/server", await runtime.ready));
      expect(await answer.json()).toEqual({ name: "sobremesa", format: 3, instance: "mine" });
    } finally {
      await runtime.dispose();
    }
  });
});
