import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { freePort } from "../../local-server/addresses.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { ROOT } from "../support/runtime.ts";
import { readLog, useCli } from "./harness.ts";

// As 1.0.0 left it, less its empty cache and the -shm files that SQLite rebuilds: a hand of Set i mig, and a
// paused Battleship match. It is dated 1 January 2100, because an alarm in the past would abandon that match.
const RELEASED = join(ROOT, "tests/fixtures/format-1/data-folder");
// The same two matches on the same day, with a named player and a room.
const BACKUP = join(ROOT, "tests/fixtures/format-3/backup.zip");
const RELEASED_PORT = 38371;
const PAUSED_MATCH = "df0104c5d4535293";
const NEXT_DAY = Date.UTC(2100, 0, 2);

const cli = useCli();

/** Fake timers do not reach the embedded server, so its own `Date` is put forward. */
beforeAll(() => {
  const worker = join(cli.dist, "worker/index.js");
  const clock = `globalThis.Date = class extends Date {
    static now() { return super.now() + ${NEXT_DAY - Date.now()}; }
    constructor(...given) { super(...(given.length > 0 ? given : [Date.now()])); }
  };`;
  writeFileSync(worker, clock + readFileSync(worker, "utf8"));
});

/** Another program may be listening on the stored port, so the copy moves to a free one. */
async function copyOfReleased() {
  const folder = new DataFolder(cli.folder(), "en");
  cpSync(RELEASED, folder.path, { recursive: true });
  expect(folder.port()).toBe(RELEASED_PORT);
  folder.claimPort(await freePort(), RELEASED_PORT);
  return folder.path;
}

const sortedLines = (log: string) => log.trimEnd().split("\n").sort();

test("the server of a data folder from 1.0.0 tells every line that was logged", async () => {
  const { status, out } = await cli.pipe(["log", "--data", await copyOfReleased()]);
  expect([status, sortedLines(out)]).toEqual([0, sortedLines(readLog(RELEASED))]);
});

test("its paused match is resumed, played on, logged once and verified", async () => {
  const data = await copyOfReleased();
  const record = join(cli.folder(), "record.json");
  const lines = ["matches", "resume", "c3", "a4", "resign", `record ${record}`];
  const { status, out } = await cli.pipe(["--data", data], ...lines);
  expect(status).toBe(0);
  expect(out).toContain(`1. ${PAUSED_MATCH}  4 × 4`);
  expect(out).toMatch(/already fired at C3[\s\S]*You: missile at A4[\s\S]*CPU wins \(by resignation\)/);
  expect((await cli.pipe(["verify", record])).out).toContain("Verified");
  expect(readdirSync(join(data, "seats"))).toEqual([]);

  const [before, after] = [readLog(RELEASED), readLog(data)];
  expect(after.slice(0, before.length)).toBe(before);
  expect(after.slice(before.length)).toMatch(/^2100-01-02\S+ \w+ Player: missile at A4[\s\S]* END CPU wins/);
  expect(sortedLines((await cli.pipe(["log", "--data", data])).out)).toEqual(sortedLines(after));
});

test("a backup that 1.2.0 made is restored with its player, room and log, and plays on", async () => {
  const data = cli.folder();
  const run = async (args: string[], ...lines: string[]) => {
    const { status, out, err } = await cli.pipe([...args, "--data", data], ...lines);
    expect(status, err).toBe(0);
    return out;
  };
  await run(["restore", BACKUP]);
  await cli.serve(data);
  expect(await run(["player", "name"])).toContain("Núria");
  const [code] = readdirSync(join(data, "rooms"))
    .join()
    .match(/[A-Z\d]{6}/);
  expect(await run(["room", "link", code, "--host"])).toContain(`code=${code}#pass=`);
  expect(sortedLines(await run(["log"]))).toEqual(sortedLines(readLog(data)));
  expect(await run([], "matches", "resume", "c3", "a4")).toMatch(/already fired at C3[\s\S]*missile at A4/);
});
