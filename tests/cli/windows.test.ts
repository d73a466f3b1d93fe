// Windows cannot run here, so its ports and consoles are stand-ins that behave as Node's documentation says.
import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { Server } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../local-server/addresses.ts";
import { isServerLocked, lockPath } from "../../local-server/lock.ts";
import { Supervisor } from "../../local-server/supervisor.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { useCli } from "./harness.ts";

vi.mock("node:child_process", { spy: true });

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
