import { spawnSync } from "node:child_process";
import { test } from "vitest";
import which from "which";

const has = (program: string) => which.sync(program, { nothrow: true }) !== null;

const IS_THERE = {
  "a JDK": () => has("javac"),
  "a JDK 25 in JDK_25": () => has(`${process.env.JDK_25}/bin/javac`),
  Python: () => has("python3"),
  "a bubblewrap that works": () =>
    spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0,
};

export type Tool = keyof typeof IS_THERE;

/** Like `test`, but skipped where a tool is not installed, with a line that says which test and why. */
export function testWith(...tools: Tool[]) {
  const missing = tools.find((tool) => !IS_THERE[tool]());
  return (name: string, body: () => unknown) => {
    // Not `console`, which Vitest silences in a file whose tests are all skipped.
    if (missing) process.stderr.write(`Skipped without ${missing}: ${name}\n`);
    test.skipIf(missing)(name, body);
  };
}
