import { expect, test } from "vitest";
import { againstCpu, fire, marks, resign } from "./battleship/table.ts";
import { expectText, holdBack, press, visit } from "./harness.ts";

test("a page whose chunk has gone reloads into the same match, once", async () => {
  const { page, water } = await againstCpu();
  await fire(page, water[0]);
  await page.route("**/assets/help-*.js", (route) => route.fulfill({ status: 410 }));
  await Promise.all([page.waitForEvent("load"), press(page, "How to play")]);
  await expect.poll(() => marks(page, "enemy")).toBe(1);
  await press(page, "How to play");
  await expectText(page, "#toast", "did not load");
});

test("an asset is cached for good, and the 404 of a missing one is not", async () => {
  const page = await visit("/");
  const caching = async (path) => (await page.request.get(path)).headers()["cache-control"] ?? "";
  for (const script of await page.locator("script[src]").all())
    expect(await caching(await script.getAttribute("src"))).toContain("immutable");
  expect(await caching("/assets/main-gone.js")).not.toMatch(/immutable|max-age=[1-9]/);
});

test("the page works out a review in a worker, shows its progress, and asks the server for none", async () => {
  const { page, water } = await againstCpu();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await fire(page, water[0]);
  await resign(page);
  const loading = await holdBack(page, "**/assets/review.worker-*.js");
  await press(page, "Replay and review");
  await page.getByRole("progressbar", { name: "Working out the review…" }).waitFor();
  await (await loading()).continue();
  await page.locator(".review").waitFor();
  expect(await page.locator("progress").count()).toBe(0);
  expect(asked.filter((url) => url.endsWith("/review"))).toEqual([]);
});
