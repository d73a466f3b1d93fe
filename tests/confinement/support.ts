import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll } from "vitest";
import which from "which";

export const ROOT = join(import.meta.dirname, "../..");
export const NEVER = new AbortController().signal;

/** The sources have the Java where the build does. */
export const settingOf = (env = process.env, trust = false) =>
  ({ invocation: { env, dist: ROOT }, lang: "en", trust }) as const;

export const withJdk25 = () => ({
  ...process.env,
  PATH: [join(`${process.env.JDK_25}`, "bin"), process.env.PATH].join(delimiter),
});

/** A teacher's computer: their files, and a server of theirs that counts its callers. */
export function useComputer() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "sobremesa confinació ")));
  const server = createServer((socket) => {
    computer.callers++;
    socket.destroy();
  });
  afterAll(() => {
    server.close();
    rmSync(home, { recursive: true, force: true });
  });

  const computer = {
    callers: 0,
    port: new Promise((resolve) =>
      server.listen(0, "127.0.0.1", () => resolve((server.address() as { port: number }).port)),
    ),
    folderOf(files = {}) {
      const folder = mkdtempSync(join(home, "folder-"));
      for (const [path, data] of Object.entries<string | Uint8Array>(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), data, { mode: `${data}`.startsWith("#!") ? 0o755 : 0o644 });
      }
      return folder;
    },
    /** A PATH with a compiler and these scripts only. With none it stands in for Windows, which has no sandbox. */
    pathWith(scripts = {}) {
      const folder = computer.folderOf(scripts);
      const javac = which.sync("javac", { nothrow: true });
      if (javac) symlinkSync(javac, join(folder, "javac"));
      return folder;
    },
  };
  return computer;
}
