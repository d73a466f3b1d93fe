import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished } from "vitest";
import { spawnSession } from "../cli/session.ts";
import { ROOT } from "../support/runtime.ts";

export const runIn = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd });

/** A new user's home, which is also an empty project. */
export function newHome() {
  const home = mkdtempSync(join(tmpdir(), "sobremesa-package-"));
  writeFileSync(join(home, "package.json"), "{}");
  afterAll(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export function usingInstalled(home: string, programs = "node_modules/.bin") {
  /** The installed command, for a new user whose data folder is the default one. */
  function sobremesa(...args: string[]) {
    const session = spawnSession(join(home, programs, "sobremesa"), args, {
      cwd: home,
      env: { PATH: process.env.PATH, HOME: home },
    });
    onTestFinished(async () => {
      session.signal();
      await session.status;
    });
    return session;
  }

  async function expectImportsToWork() {
    copyFileSync(join(import.meta.dirname, "consumer.mts"), join(home, "consumer.mts"));
    const options = ["--strict", "--module", "nodenext", "--target", "es2022", "--skipLibCheck", "false"];
    const tsc = join(ROOT, "node_modules/.bin/tsc");
    const { stdout: complaints } = await runIn(home, tsc, ...options, "consumer.mts").catch((error) => error);
    expect(complaints).toBe("");
    const [origin] = await sobremesa("serve", "--port", "0").see(/http:\S+/);
    const { stdout } = await runIn(home, process.execPath, "consumer.mjs", origin);
    expect(stdout).toBe("Outsider fleet_sunk open\n");
  }

  return { sobremesa, expectImportsToWork };
}
