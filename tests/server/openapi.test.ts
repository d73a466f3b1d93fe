import { execFile } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, scratchFolder, withRuntime } from "../support/runtime.ts";

const PATH = "/api/openapi.json";

function askServer(settings) {
  return withRuntime(settings, async ({ origin }) => {
    const response = await fetch(origin + PATH);
    return { type: response.headers.get("content-type"), text: await response.text() };
  });
}

test("the Worker serves the built description, which is the one that its routes give", async () => {
  const { path: site, remove } = scratchFolder();
  onTestFinished(remove);
  const unbuilt = await askServer({ site });
  expect(JSON.parse(unbuilt.text).openapi).toBe("3.1.0");

  const command = ["--import", "tsx", "scripts/build-openapi.ts", site];
  await promisify(execFile)(process.execPath, command, { cwd: ROOT });
  // Tells the file from a description made afresh.
  appendFileSync(join(site, PATH), "\n");
  expect(await askServer({ site })).toEqual({ ...unbuilt, text: `${unbuilt.text}\n` });
});
