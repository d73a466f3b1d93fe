import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import sqlite from "node-sqlite3-wasm";
import { describe, expect, test } from "vitest";
import { scrub } from "../../local-server/scrub.ts";
import { relay } from "../support/relay.ts";
import { useCli } from "./harness.ts";
import { eventually } from "./session.ts";

const cli = useCli({ shared: true });

describe("the log of all matches, under serve,", () => {
  async function statusOf({ version = "1.1", host = new URL(cli.origin).host, header = "Accept: */*" }) {
    const socket = connect(Number(new URL(cli.origin).port), "127.0.0.1");
    socket.write(`GET /api/log HTTP/${version}\r\nHost: ${host}\r\n${header}\r\nConnection: close\r\n\r\n`);
    return Number((await text(socket)).split(" ")[1]);
  }

  test("is open on its own computer", async () => {
    expect(await statusOf({})).toBe(200);
    expect(await statusOf({ host: `localhost:${new URL(cli.origin).port}` })).toBe(200);
  });

  test.each([
    ["a tunnel's name", { host: "class.example" }],
    ["a forwarder on another port", { host: "localhost:1" }],
    ["a proxy that hides its visitor", { version: "1.0" }],
    ["a proxy that names its visitor", { header: "X-Forwarded-For: 127.0.0.1" }],
    ["a claimed address", { header: "CF-Connecting-IP: 127.0.0.1" }],
    ["a claimed URL", { host: "class.example", header: "MF-Original-URL: http://localhost/api/log" }],
  ])("is closed to %s", async (_, request) => {
    expect(await statusOf(request)).toBe(401);
  });

  test("gives a visitor's terminal their own matches", async () => {
    const visitor = ["--server", (await relay(cli.origin)).origin, "--data", cli.folder()];
    await cli.pipe(["enchant"]);
    await cli.pipe([...visitor, "--turn-seconds", "0"], "start", "a1");
    await eventually(async () => expect((await cli.pipe(["log"])).out).toMatch(/Battleship.*Enchant/s));
    const { status, out, err } = await cli.pipe([...visitor, "log"]);
    expect([status, out.match(/START \w+/g)]).toEqual([0, ["START Battleship"]]);
    expect(err).toContain("Only your own matches");
  });
});

describe("a scrub", () => {
  /** As a runtime that was killed leaves it: one name erased and one kept, both only in the `-wal` file. */
  function stored() {
    const [live, storage] = [cli.folder(), cli.folder()];
    const database = new sqlite.Database(join(live, "a.sqlite"));
    database.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; CREATE TABLE names (name TEXT);
      INSERT INTO names VALUES ('Erased'), ('Kept'); DELETE FROM names WHERE name = 'Erased'`);
    const folder = join(storage, "do/sobremesa-RoomObject");
    mkdirSync(folder, { recursive: true });
    cpSync(live, folder, { recursive: true });
    database.close();
    return { storage, folder, file: join(folder, "a.sqlite") };
  }

  test("leaves the rows and nothing else, and then passes over what has not changed", async () => {
    const { storage, folder, file } = stored();
    expect(readFileSync(`${file}-wal`, "utf8")).toContain("Erased");
    expect(await scrub(storage)).toEqual([]);
    expect(readdirSync(folder)).toEqual(["a.sqlite"]);
    expect(readFileSync(file, "utf8").match(/Erased|Kept/g)).toEqual(["Kept"]);
    utimesSync(file, 1, 1);
    await scrub(storage);
    expect(statSync(file).mtimeMs).toBe(1000);
  });

  test("names a damaged file and leaves it as it is, every time, and does the rest", async () => {
    const { storage, folder, file } = stored();
    const [damaged, junk] = [join(folder, "0.sqlite"), "not a database".repeat(99)];
    writeFileSync(damaged, junk);
    utimesSync(damaged, 1, 1);
    for (let time = 0; time < 2; time++)
      expect(await scrub(storage)).toEqual([expect.stringContaining(damaged)]);
    expect(readFileSync(damaged, "utf8")).toBe(junk);
    expect(readFileSync(file, "utf8")).toContain("Kept");
  });
});
