import { expect, test } from "vitest";
import { expectAccessible, expectText, press, sitDown, visit } from "./harness.ts";

const SOLVER = "/battleship/?start=solver";
const ADVICE = ".solver-advice";

async function mark(page, answer: string, cell: string) {
  await page.getByRole("radio", { name: answer }).check();
  await page.locator(`[data-cell=${cell}]`).click();
  await page.locator(".frame[aria-busy=false]").waitFor();
}

test("it works offline, stores nothing, and keeps its position in the address", async () => {
  const page = await visit("/");
  await page.getByRole("link", { name: "Solver" }).click();
  await expectText(page, ADVICE, /^Try /);
  await page.context().setOffline(true);
  await mark(page, "hit", "C3");
  expect(Number(await page.locator("[data-cell=C4]").getAttribute("data-chance"))).toBeGreaterThan(40);
  await mark(page, "sunk", "C4");
  expect(await page.locator("[data-cell=C3]").getAttribute("aria-label")).toBe("C3, destroyer, sunk");
  await mark(page, "sunk", "J10");
  await expectText(page, ADVICE, "stopped fitting at J10");
  await press(page, "Undo");
  await press(page, "Clear");
  await press(page, "Undo");

  await page.getByRole("radio", { name: "miss" }).check();
  await page.locator("[data-cell=A1]").focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await press(page, "Rules");
  await page.getByLabel("Ships' lengths").fill("4, 3, 2");
  await page.getByLabel("Shots a turn").fill("3");
  await expectAccessible(page);
  await press(page, "Apply");
  await expectText(page, ADVICE, "Hits to expect");
  expect(new URL(page.url()).search).toBe("?start=solver&size=10&fleet=4_3_2&shots=3&marks=xC3_sC4_oA2");

  const advice = await page.locator(ADVICE).textContent();
  await page.context().setOffline(false);
  await page.reload();
  await expectText(page, ADVICE, advice);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test.for([
  [390, 720],
  [844, 390],
])("the board, the answers and the advice fit %i × %i", async ([width, height]) => {
  const page = await visit(`${SOLVER}&marks=oA1_xH2_sH3_xC3_xC4_sC5_xF7`, {
    viewport: { width, height },
    locale: "ca",
  });
  await expectText(page, ADVICE, /^Prova /);
  for (const part of [".board", ".choices", ADVICE, ".solver .row"]) {
    const box = await page.locator(part).boundingBox();
    expect(box.y + box.height, part).toBeLessThanOrEqual(height);
  }
  await expectAccessible(page);
});

test("it stays closed during a match against a person, and opens once that has ended elsewhere", async () => {
  const { page, id, token, invite } = await sitDown({ game: "battleship", options: { opponent: "friend" } });
  await page.goto(SOLVER);
  await expectText(page, ADVICE, /^Try /);
  expect((await page.request.post(`/api/matches/${id}/join`, { data: { invite } })).ok()).toBe(true);
  await page.reload();
  await expectText(page, ".notice", "stays closed");
  expect(await page.locator("[role=grid]").count()).toBe(0);
  await expectAccessible(page);

  const headers = { authorization: `Bearer ${token}` };
  expect(
    (
      await page.request.post(`/api/matches/${id}/moves`, { headers, data: { move: { type: "resign" } } })
    ).ok(),
  ).toBe(true);
  await page.reload();
  await expectText(page, ADVICE, /^Try /);
});
