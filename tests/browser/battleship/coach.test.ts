import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { DESKTOP, expectAccessible, PHONE } from "../harness.ts";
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

/** After two misses beside a corner, no ship of two cells or more fits in it. */
const CORNERS = [
  ["A2", "B1", "A1"],
  ["E2", "D1", "E1"],
  ["A4", "B5", "A5"],
  ["E4", "D5", "E5"],
];

const figureIn = async (page: Page, cell: string) =>
  Number(await enemyCell(page, cell).getAttribute("data-chance"));

test("a hint shows the server's chances, and Enter takes its advice", async () => {
  const { page, id, token, targets } = await againstCpu();
  await fire(page, targets[0]);
  await button(page, "Hint").click();
  const response = await page.request.get(`/api/matches/${id}/hint`, {
    headers: { authorization: `Bearer ${token}` },
  });
  const { move, chances } = await response.json();
  await expectText(page, ".advice", `Try ${move.cell}`);
  expect(await cellsOf(page, "[data-chance]")).toHaveLength(24);
  expect(Object.keys(chances)).toHaveLength(24);
  for (const [cell, chance] of Object.entries(chances)) {
    expect(Math.abs((await figureIn(page, cell)) - chance * 100), cell).toBeLessThanOrEqual(1);
  }
  expect(await focusedCell(page)).toBe(move.cell);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect.poll(() => marks(page, "enemy")).toBe(2);
  expect(await page.locator("[data-chance], .advice").count()).toBe(0);
});

test.each([DESKTOP, PHONE])("the review steps through the shots, $width px wide", async (viewport) => {
  const { page, id, water } = await againstCpu({}, { viewport });
  const [first, second, hopeless] = CORNERS.find((corner) => corner.every((cell) => water.includes(cell)));
  for (const cell of [first, second, hopeless]) await fire(page, cell);
  await resign(page);
  await button(page, "Replay and review").click();
  const [own, cpu] = (await (await page.request.get(`/api/matches/${id}/review`)).json()).seats;

  await button(page, "Next shot").click();
  await expectText(page, ".comment", `Shot 1: ${first}, miss.`);
  expect(await cellsOf(page, ".replay .enemy [data-chance]")).toHaveLength(25);
  expect(await figureIn(page, first)).toBe(Math.round(own.shots[0].chance * 100));
  expect(await cellsOf(page, ".replay [data-best]")).toEqual([own.shots[0].best.cell]);
  await expectAccessible(page);

  await button(page, hopeless).click();
  await expectText(page, ".comment", `Shot 3: ${hopeless}, miss. Its chance was 0%. It could not have hit.`);
  await button(page, "Previous shot").click();
  await expectText(page, ".comment", "Shot 2");
  const figure = (name) => page.getByRole("row", { name }).locator("td").first().textContent();
  expect(await figure("Wasted shots")).toBe("1");
  expect(Math.abs((await figure("Luck")) - own.luck)).toBeLessThan(0.051);

  await page.getByRole("radio", { name: "CPU" }).check();
  await page.locator(".bar").first().click();
  await expectText(page, ".comment", `Shot 1: ${cpu.shots[0].cell}`);
  expect(await cellsOf(page, ".replay .own [data-chance]")).toHaveLength(25);
  expect(await cellsOf(page, ".replay .enemy [data-chance]")).toEqual([]);
  await expectAccessible(page);
});
