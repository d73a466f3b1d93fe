import { expect, test } from "vitest";
import { download, expectAccessible, lastAnnouncement, visit } from "../harness.ts";
import {
  againstCpu,
  button,
  cellsOf,
  enemyCell,
  expectText,
  fire,
  focusedCell,
  marks,
  resign,
} from "./table.ts";

test.each([
  ["Flota, 12 ships", 12],
  ["Classic, 5 ships", 5],
])("one click starts %s, and a second fires", async (name, ships) => {
  const page = await visit("/");
  await page.getByRole("link", { name }).click();
  await fire(page, "E5");
  expect(await page.locator(".own .harbour .ship").count()).toBe(ships);
});

test("a whole match by mouse, with its effects, and its log", async () => {
  const { page, ships, targets, water } = await againstCpu({}, { reducedMotion: "no-preference" });
  expect(await page.locator(".enemy .harbour .ship").count()).toBe(0);
  await fire(page, water[0]);
  expect(await enemyCell(page, water[0]).getAttribute("aria-label")).toBe(`${water[0]}, miss`);
  await expect
    .poll(() => lastAnnouncement(page))
    .toMatch(
      new RegExp(`^You: missile at ${water[0]}, miss\\. CPU: missile at [A-E]\\d, \\w+\\. Your turn$`),
    );
  await enemyCell(page, water[0]).click();
  await expectText(page, "#toast", `You have already fired at ${water[0]}.`);

  await page.evaluate(() => {
    window.effects = new Set();
    addEventListener("animationstart", ({ target }) => window.effects.add(target.getAttribute("class")));
  });
  for (const cell of ships[0].cells) await fire(page, cell);
  expect(await enemyCell(page, targets[0]).getAttribute("aria-label")).toBe(`${targets[0]}, cruiser, sunk`);
  expect(await page.locator(".enemy .inventory b").allTextContents()).toEqual(["0/1", "1/1"]);
  for (const cell of ships[1].cells) await fire(page, cell);
  await expectText(page, ".end-panel h2", "You win");
  await expect
    .poll(() => page.evaluate(() => [...window.effects]))
    .toEqual(expect.arrayContaining(["ship sinking", "stamp victory"]));

  const { text } = await download(page, () => page.getByText("Download the log").click());
  const lines = text.trimEnd().split("\n");
  expect(lines[0]).toContain("START");
  expect(lines.at(-1)).toContain("END");
  expect(lines.filter((line) => line.includes("missile at"))).toHaveLength(11);
});

test("a match is won by keyboard alone", async () => {
  const { page, targets } = await againstCpu();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  while ((await page.locator(".enemy :focus").count()) === 0) await press("Tab");
  await press("ArrowUp", "ArrowLeft");
  expect(await focusedCell(page)).toBe("A1");
  await press("ArrowDown", "End", "ArrowRight");
  expect(await focusedCell(page)).toBe("E2");
  await press("Home");
  expect(await focusedCell(page)).toBe("A2");
  await press("Tab");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Cell to fire at");
  await press("Shift+Tab");
  expect(await focusedCell(page)).toBe("A2");

  const [typed, ...walked] = targets;
  await page.keyboard.type("z9\n");
  await expectText(page, "#toast", "Z9 is off the board, which runs from A1 to E5.");
  await page.keyboard.type(` ${typed[1]} ${typed[0].toLowerCase()}\n`);
  await expect.poll(() => marks(page, "enemy")).toBe(1);
  await press("Shift+Tab");
  for (const cell of walked) {
    const right = Array("ABCDE".indexOf(cell[0])).fill("ArrowRight");
    await press("Control+Home", ...right, ...Array(cell[1] - 1).fill("ArrowDown"), "Enter");
    await page.locator(`.enemy [data-cell=${cell}][data-mark]`).waitFor();
  }
  await expectText(page, ".end-panel h2:focus", "You win");
});

test("the CPU's answer is held back, and the next shot does not wait for it", async () => {
  const { page, water } = await againstCpu();
  await page.clock.install();
  await page.reload();
  await fire(page, water[0]);
  await expect.poll(() => marks(page, "own")).toBe(1);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));

  await fire(page, water[1]);
  expect(await marks(page, "own")).toBe(1);
  await expectText(page, ".turn", "CPU is firing");
  await fire(page, water[2]);
  expect(await marks(page, "own")).toBe(2);
  await page.clock.resume();
  await expect.poll(() => marks(page, "own")).toBe(3);
  await expectText(page, ".turn", "Your turn");
});

test("resigning asks first, and shows where the surviving ships were", async () => {
  const { page, targets } = await againstCpu();
  await button(page, "Resign").click();
  await button(page, "Keep playing").waitFor();
  await expectAccessible(page);
  await button(page, "Keep playing").click();
  await fire(page, targets[0]);
  await resign(page);
  await expectText(page, ".end-panel h2", "by resignation");
  expect(await cellsOf(page, ".enemy [data-ship]")).toEqual(expect.arrayContaining(targets));
  expect(await page.locator(".enemy .harbour .ship:not([data-sunk])").count()).toBe(2);
  await expectAccessible(page);
});

test("where ships keep apart, the water around a wreck is ruled out", async () => {
  const { page, ships } = await againstCpu({ touching: false });
  const wreck = ships[1].cells;
  for (const cell of wreck) await fire(page, cell);
  const beside = (a, b) => Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) <= 1 && Math.abs(a[1] - b[1]) <= 1;
  const around = (await cellsOf(page, ".enemy [data-cell]:not([data-ship])")).filter((cell) =>
    wreck.some((part) => beside(cell, part)),
  );
  expect(await cellsOf(page, ".enemy [data-mark=clear]")).toEqual(around);
});

test("a ship named like HTML stays text", async () => {
  const name = '<img src=x onerror="alert(1)"><b>&amp;';
  const { page, targets } = await againstCpu({ fleet: [{ name, count: 2, size: 1 }] });
  await fire(page, targets[0]);
  await expectText(page, ".enemy .kind", name);
  await expectText(page, ".enemy .last-shot", name);
  await expectText(page, ".bill ol", `sunk (${name} ${targets[0]})`);
  await button(page, "Options").click();
  expect(await page.getByLabel("Name").inputValue()).toBe(name);
  expect(await page.locator("img").count()).toBe(0);
});

test("a match against the admiral leads to what it has noticed", async () => {
  const { page } = await againstCpu({ level: "admiral" });
  await expectAccessible(page);
  await page.getByRole("link", { name: "The admiral is learning how you play" }).click();
  await expectText(page, "#admiral", "Nothing yet");
});
