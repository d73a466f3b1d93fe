import { test } from "vitest";
import which from "which";

const PROGRAMS = { "a JDK": "javac", Python: "python3" };

export type Tool = keyof typeof PROGRAMS;

/** Like `test`, but skipped where the tool is not installed, with a line that says which test and why. */
export function testWith(tool: Tool) {
  const installed = which.sync(PROGRAMS[tool], { nothrow: true }) !== null;
  return (name: string, body: () => unknown) => {
    // Not `console`, which Vitest silences in a file whose tests are all skipped.
    if (!installed) process.stderr.write(`Skipped without ${tool}: ${name}\n`);
    test.skipIf(!installed)(name, body);
  };
}
