import { test } from "vitest";
import which from "which";

const PROGRAMS = {
  "a JDK": "javac",
  "a JDK 25 in JDK_25": `${process.env.JDK_25}/bin/javac`,
  Python: "python3",
  bubblewrap: "bwrap",
};

export type Tool = keyof typeof PROGRAMS;

export const isInstalled = (tool: Tool) => which.sync(PROGRAMS[tool], { nothrow: true }) !== null;

/** Like `test`, but skipped where the tool is not installed, with a line that says which test and why. */
export function testWith(tool: Tool) {
  const installed = isInstalled(tool);
  return (name: string, body: () => unknown) => {
    // Not `console`, which Vitest silences in a file whose tests are all skipped.
    if (!installed) process.stderr.write(`Skipped without ${tool}: ${name}\n`);
    test.skipIf(!installed)(name, body);
  };
}
