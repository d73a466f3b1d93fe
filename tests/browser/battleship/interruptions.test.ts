import { expect, test } from "vitest";
import { expectAccessible } from "../harness.ts";
import { againstCpu, button, cellsOf, enemyCell, expectText, fire, marks, tapLine } from "./table.ts";

test("a timeout shows without a reload, and a pause stops the clock", async () => {
  // The board is large, so that the CPU cannot win while a busy machine catches up.
  const { page } = await againstCpu({ size: 20, turnSeconds: 1 });
  const before = await marks(page, "own");
  await expect.poll(() => marks(page, "own")).toBeGreaterThan(before);
  await expectText(page, ".enemy .last-shot", "Out of time, turn lost");

  await button(page, "Pause").click();
  await expectText(page, ".status", "Clock paused until your next shot");
  expect(await page.getByRole("timer").count()).toBe(0);
  await expectAccessible(page);
  await fire(page, "A1");
  await page.getByRole("timer").waitFor();
});

test("the countdown is right on a device whose clock is half an hour fast", async () => {
  const { page } = await againstCpu({ turnSeconds: 3000 });
  await page.clock.setSystemTime(Date.now() + 30 * 60_000);
  await page.reload();
  await expectText(page, ".clock", /^4\d:\d\d$/);
  await expectAccessible(page);
});

test("a reload resumes the match", async () => {
  const { page, targets, water } = await againstCpu();
  await fire(page, water[0]);
  await fire(page, targets[0]);
  await expect.poll(() => marks(page, "own")).toBe(2);
  const shots = await cellsOf(page, "[data-mark]");
  await page.reload();
  await expect.poll(() => cellsOf(page, "[data-mark]")).toEqual(shots);
  await fire(page, targets[1]);
});

test("a shot fired while the connection is down lands once it is back, and once only", async () => {
  const { page, water } = await againstCpu();
  const line = await tapLine(page);
  await fire(page, water[0]);
  await line.cut();
  await page.locator(".offline").waitFor();
  await enemyCell(page, water[1]).dblclick();
  expect(await cellsOf(page, ".aimed")).toEqual([water[1]]);
  await expectAccessible(page);

  line.mend();
  await expect.poll(() => marks(page, "own")).toBe(2);
  expect(await cellsOf(page, ".enemy [data-mark]")).toEqual(water.slice(0, 2));
  expect(await cellsOf(page, ".aimed")).toEqual([]);
  expect(await page.locator("#toast").textContent()).toBe("");
});
