import { expect, test } from "vitest";
import {
  expectAccessible,
  expectText,
  focusedText,
  lastAnnouncement,
  PHONE,
  press,
  sitDown,
  tabTo,
  visit,
} from "./harness.ts";
import { expectInSightBothWays } from "./phones.ts";

const deal = (script, options = {}, browser = {}) =>
  sitDown({ game: "set-i-mig", options: { script, ...options } }, browser);

const MINE = "[aria-label=You]";
const BANK = "[aria-label=Bank]";

test("the bare address deals the first of a run of hands", async () => {
  const page = await visit("/set-i-mig/");
  await expectText(page, ".hand-number", "Hand 1 of 10");
  expect(await page.locator(`${MINE} .card`).count()).toBe(1);
  expect(page.url()).toMatch(/\/set-i-mig\/\?match=\w+$/);
});

test("a match is won by keyboard alone, and told to a screen reader", async () => {
  const { page } = await deal([10, 6, 1, 5, 5]);
  await tabTo(page, "Another card");
  await page.keyboard.press("Enter");
  await expectText(page, `${MINE} .total`, "6½");
  expect(await lastAnnouncement(page)).toMatch(/card: 6.*6\.5.*keep playing\?/);
  await expectAccessible(page);

  await page.keyboard.press("1");
  await expectText(page, `${MINE} .total`, "7½");
  await page.keyboard.press("0");
  await expectText(page, ".end-panel h2", "You win (the bank went over)");
  expect(await lastAnnouncement(page)).toMatch(/drew: 5.*drew: 5.*You won/);
  expect(await focusedText(page)).toMatch("You win");
  expect(await page.getByRole("button", { name: "Stand" }).count()).toBe(0);
  await expectAccessible(page);
});

test("the bank plays card by card, and the result waits for it", async () => {
  const { page } = await deal([6, 2, 2, 2]);
  await page.evaluate((bank) => {
    window.totals = new Set();
    new MutationObserver(() => {
      const ended = document.querySelector(".end-panel") ? " ended" : "";
      window.totals.add(document.querySelector(`${bank} .total`).textContent + ended);
    }).observe(document.body, { childList: true, subtree: true });
  }, BANK);
  await press(page, "Stand");
  await expectText(page, ".end-panel h2", "Bank wins");
  expect(await page.evaluate(() => [...window.totals])).toEqual(["0", "2", "4", "6", "6 ended"]);
});

test("a bust keeps the score and the last hand in sight, also after a reload", async () => {
  const { page } = await deal([7, 3, 4], { hands: 2 }, { viewport: PHONE });
  await press(page, "Another card");
  await expectText(page, ".hand-number", "Hand 2 of 2");
  await page.reload();
  await expectText(page, ".previous", /Over 7½!10/);
  await expectText(page, `${BANK} .tally`, "Hands won: 1");
  await expectText(page, `${MINE} .total`, /^4$/);
  await expectAccessible(page);
  await expectInSightBothWays(page, ".total", ".controls .button:visible");
});

test("a press while the bank plays only hurries it", async () => {
  const { page, id } = await deal([7, 8, 8, 9, 9, 10, 10, 4, 3], { hands: 2 });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("0");
  await page.locator(".card-table[aria-busy=true]").waitFor();
  await page.keyboard.press("0");
  await expectText(page, ".hand-number", "Hand 2 of 2");
  const { match } = await (await page.request.get(`/api/matches/${id}`)).json();
  expect(match.view).toMatchObject({ hand: 2, totals: [3, 0] });
});

test("the odds are the exact ones, and only there when asked for", async () => {
  const { page } = await deal([4, 8]);
  expect(await page.locator(".odds").isVisible()).toBe(false);
  await press(page, "Odds");
  await press(page, "Another card");
  await expectText(page, ".odds", /drawing25\.5%best.*standing22%.*over40%/);
  expect(await lastAnnouncement(page)).toMatch("Win by drawing: 25.5%");
  await expectAccessible(page);
});

test("the longest hand fits a phone", async () => {
  const { page } = await deal(Array(15).fill(10), {}, { viewport: PHONE });
  for (let cards = 2; cards <= 15; cards++) {
    await press(page, "Another card");
    await page
      .locator(`${MINE} .card`)
      .nth(cards - 1)
      .waitFor();
  }
  const table = await page.locator(".card-table").boundingBox();
  const last = await page.locator(`${MINE} .card`).last().boundingBox();
  expect(last.x + last.width).toBeLessThan(table.x + table.width);
});

test("the options name what is wrong and keep what was typed", async () => {
  const page = await visit("/set-i-mig/?start=options");
  const script = page.getByLabel("Scripted cards");
  await script.fill("2, 11");
  await press(page, "Start the match");
  expect(await script.evaluate((input) => input.validationMessage)).toMatch("“11” is not a card");

  await page.getByLabel("Spanish, 40 cards").check();
  await script.fill("1 1;1,1, 1");
  await press(page, "Start the match");
  await expectText(page, ".fault", /fifth "1"/);
  expect(await script.inputValue()).toBe("1 1;1,1, 1");
  await expectAccessible(page);

  await script.fill(" 9,");
  await press(page, "Start the match");
  await page.getByRole("img", { name: /^knight of/ }).waitFor();
  await press(page, "How to play");
  await expectText(page, "dialog", "ties included");
  await expectAccessible(page);
});
