// Windows cannot run here, so its ports, consoles and files are stand-ins that behave as documented.
import { fork } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { Server } from "node:net";
import { join } from "node:path";
import sqlite from "node-sqlite3-wasm";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../local-server/addresses.ts";
import { isServerLocked, lockPath } from "../../local-server/lock.ts";
import { Snapshot } from "../../local-server/snapshot.ts";
import { Supervisor } from "../../local-server/supervisor.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { writeFiles } from "../marking/submissions.ts";
import { useCli } from "./harness.ts";

vi.mock("node:child_process", { spy: true });
// A spy on the whole module would break its streams.
vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, statSync: vi.fn(real.statSync) };
});
vi.mock("node:fs/promises", { spy: true });

const cli = useCli();
afterEach(() => vi.restoreAllMocks());

function supervise(folder: string, port = 0) {
  const supervisor = new Supervisor({ dist: cli.dist, folder, port, instance: "mine" }, {}, () => {});
  onTestFinished(() => supervisor.stop());
  return supervisor;
}

test("where two runtimes can both bind a port, only one starts, and its lock goes with it", async () => {
  const folder = cli.folder();
  // Port 0 lets both bind.
  const supervisors = [supervise(folder), supervise(folder)];
  const failures = await Promise.all(supervisors.map(({ started }) => started));
  expect(failures.sort()).toEqual([expect.stringContaining("already being held"), undefined]);
  expect(await isServerLocked(folder)).toBe(true);
  await Promise.all(supervisors.map((supervisor) => supervisor.stop()));
  expect(existsSync(lockPath(folder))).toBe(false);
});

test("a port that has become reserved is given up", async () => {
  const folder = new DataFolder(cli.folder(), "en");
  const reserved = folder.claimPort(await freePort(), null);
  const { listen } = Server.prototype;
  vi.spyOn(Server.prototype, "listen").mockImplementation(function (port, ...rest) {
    if (port !== reserved) return listen.call(this, port, ...rest);
    const denied = Object.assign(new Error("listen EACCES: permission denied"), { code: "EACCES" });
    process.nextTick(() => this.emit("error", denied));
    return this;
  });
  expect((await cli.pipe(["log", "--data", folder.path])).status).toBe(0);
  expect(folder.port()).not.toBe(reserved);

  const { status, err } = await cli.pipe(["serve", "--port", `${reserved}`, "--data", folder.path]);
  expect([status, err]).toEqual([1, expect.stringMatching(/EACCES.*Choose another --port/)]);
});

test("neither the supervisor nor workerd opens a console", async () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const supervisor = supervise(cli.folder());
  platform.mockRestore();
  expect(await supervisor.started).toBeUndefined();
  // A detached process has no console for its children to inherit, and an inherited stream undoes the hiding.
  const { detached, windowsHide, stdio } = vi.mocked(fork).mock.lastCall[2];
  expect([detached, windowsHide, stdio.includes("inherit")]).toEqual([undefined, true, false]);
});

test("a backup sees a database change, though an open file's time is not kept up to date", async () => {
  const [source, copy] = [cli.folder(), cli.folder()];
  const open = (folder: string) => {
    const database = new sqlite.Database(join(folder, "a.sqlite"));
    onTestFinished(() => database.close());
    database.exec(
      "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 1",
    );
    return database;
  };
  const database = open(source);
  database.exec("CREATE TABLE steps (step); INSERT INTO steps VALUES (0)");
  const real = await vi.importActual("node:fs");
  vi.mocked(statSync).mockImplementation((path) => Object.assign(real.statSync(path), { mtimeMs: 0 }));
  const snapshot = new Snapshot(source, copy, () => true, new AbortController().signal);
  await snapshot.copyAll();
  database.exec("UPDATE steps SET step = 1");
  expect(await snapshot.settleBefore(new Promise(() => {}))).toBe(true);
  vi.mocked(statSync).mockReset();
  expect(open(copy).get("SELECT step FROM steps")).toEqual({ step: 1 });
});

test("a restore that cannot move a folder, as while a virus scanner reads in it, is undone and can be run again", async () => {
  const [data, restored, file] = [cli.folder(), cli.folder(), join(cli.folder(), "backup.zip")];
  writeFiles(data, { "players/a.json": "Ana", "seats/b.json": "Bru" });
  await cli.pipe(["backup", file, "--data", data]);
  const real = await vi.importActual("node:fs/promises");
  vi.mocked(rename)
    .mockImplementationOnce(real.rename)
    .mockRejectedValueOnce(new Error("EPERM: operation not permitted, rename"));
  const restore = () => cli.pipe(["restore", file, "--data", restored]);
  expect([(await restore()).err, readdirSync(restored)]).toEqual([
    expect.stringMatching(/Nothing was restored.*EPERM/),
    [],
  ]);
  expect([(await restore()).status, readFileSync(join(restored, "seats/b.json"), "utf8")]).toEqual([
    0,
    "Bru",
  ]);
});
