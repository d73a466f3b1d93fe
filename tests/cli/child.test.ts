import { once } from "node:events";
import { expect, test } from "vitest";
import { Child } from "../../system/child.ts";
import { isRunning } from "../support/processes.ts";

const node = (script: string) => new Child([process.execPath, "-e", script]);

/** A program that starts a sleeper, prints its id, and goes on as told. */
async function withSleeper(detached: boolean, then: string) {
  const child = node(`
    const options = { detached: ${detached}, stdio: "inherit" };
    console.log(String(require("node:child_process").spawn("sleep", ["120"], options).pid));
    ${then}`);
  const [printed] = await once(child.stdout, "data");
  return { child, sleeper: Number(printed) };
}

test("a program that crashes takes its children with it", async () => {
  const { child, sleeper } = await withSleeper(false, "process.exit(3)");
  expect(await child.ended).toMatchObject({ status: 3 });
  await expect.poll(() => isRunning(sleeper)).toBe(false);
});

test.each([
  ["ends with its input", "process.stdin.on('end', () => process.exit()).resume()", 60_000, { status: 0 }],
  ["will not end", "process.on('SIGTERM', () => {})", 0, { signal: "SIGKILL" }],
])("stopping one that %s also ends a child that left its group", async (_, then, grace, exit) => {
  const { child, sleeper } = await withSleeper(true, then);
  expect(isRunning(sleeper)).toBe(true);
  expect(await child.stop(grace)).toMatchObject(exit);
  await expect.poll(() => isRunning(sleeper)).toBe(false);
});

test("only the end of standard error is kept", async () => {
  const child = node("console.error('x'.repeat(1e6) + 'last')");
  await child.ended;
  expect(child.stderr).toMatch(/^x{1995}last\n$/);
});

test("a program that cannot start ends with the cause", async () => {
  expect((await new Child(["no-such-program"]).stop()).error).toMatchObject({ code: "ENOENT" });
});
