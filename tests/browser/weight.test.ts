import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { newPage } from "./harness.ts";

const BUDGET_BYTES = 30_000;

test.for([
  ["/", ".game"],
  ["/battleship/", ".stage [role=grid]"],
  ["/set-i-mig/", ".cards .card"],
  ["/enchant/", ".item"],
  ["/log/", ".log, .notice"],
  ["/nowhere", ".notice"],
])("the first load of %s has at most 30 KB of gzipped script", async ([path, ready]) => {
  const page = await newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.body());
  });
  await page.goto(path, { waitUntil: "networkidle" });
  await page.locator(ready).first().waitFor();

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.info(`${path} ${bytes} bytes in ${scripts.length} scripts`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
});
