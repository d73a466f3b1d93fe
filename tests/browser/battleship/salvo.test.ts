import { expect, test } from "vitest";
import { expectAccessible, lastAnnouncement, PHONE, press, sitDown, visit } from "../harness.ts";
import { button, cellsOf, enemyCell, expectText, marks, resign, SMALL, tapLine } from "./table.ts";

const SHIPS = [
  { name: "cruiser", cells: ["A1", "B1", "C1"] },
  { name: "frigate", cells: ["A5", "B5"] },
];

const marked = (page) => cellsOf(page, ".enemy [aria-selected]");
const trigger = (page) => page.locator(".controls form button");

test("a salvo is marked, changed, kept over a reload, cut when a ship sinks, and sent once", async () => {
  const options = { ...SMALL, salvo: true, opponent: "friend", placement: "manual" };
  const { page, id, token, invite } = await sitDown(
    { game: "battleship", options },
    { viewport: PHONE, hasTouch: true },
  );
  const guest = await (await page.request.post(`/api/matches/${id}/join`, { data: { invite } })).json();
  const move = (seat, move) =>
    page.request.post(`/api/matches/${id}/moves`, {
      headers: { authorization: `Bearer ${seat}` },
      data: { move },
    });
  for (const seat of [token, guest.token]) await move(seat, { type: "place", ships: SHIPS });

  for (const cell of ["E3", "A1", "E3", "D4", "C3"]) await enemyCell(page, cell).tap();
  await expectText(page, "#toast", "The salvo is full");
  await expectAccessible(page);
  const line = await tapLine(page);
  await expect.poll(() => marked(page)).toEqual(["A1", "D4"]);
  expect(await trigger(page).textContent()).toBe("Fire 2/2");

  await line.cut();
  await trigger(page).tap();
  await enemyCell(page, "A1").tap();
  await expectText(page, "#toast", "Your salvo is on its way.");
  line.mend();
  await expect.poll(() => lastAnnouncement(page), { timeout: 30_000 }).toMatch(/^You: miss D4; hit A1\. /);
  await expectText(page, ".enemy .last-shot", "Hits: 1 of 2");

  for (const cell of ["B1", "C1"]) await enemyCell(page, cell).press("Enter");
  await move(guest.token, { type: "salvo", cells: ["A5", "B5"] });
  await expectText(page, "#toast", "your salvo goes without C1");
  expect(await marked(page)).toEqual(["B1"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => marks(page, "enemy")).toBe(3);
  expect(await trigger(page).textContent()).toBe("Fire 0/1");
});

test("one click starts Salvo; typed cells and the hint fire it, and the review steps by salvos", async () => {
  const page = await visit("/");
  await page.route("/api/matches", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: "browser" } }),
  );
  await page.getByRole("link", { name: "Salvo", exact: true }).click();
  const typed = page.getByRole("textbox", { name: "Cell to fire at" });
  await typed.fill("a1, b 2");
  await typed.press("Enter");
  await typed.press("Enter");
  await expectText(page, "#toast", "This salvo takes 5 shots, not 2.");
  await typed.fill("c3 d4 e5");
  await typed.press("Enter");
  await expect.poll(() => marks(page, "own")).toBe(5);

  await press(page, "Hint");
  await expectText(page, ".advice", /Try (\w+, )+\w+\. Hits to expect: \d\.\d/);
  const advised = await cellsOf(page, "[data-best]");
  expect(await marked(page)).toEqual(advised);
  await page.keyboard.press("Enter");
  await expect.poll(() => marks(page, "enemy")).toBe(5 + advised.length);

  await resign(page);
  await page
    .locator(".end-panel")
    .getByRole("button", { name: /Replay/ })
    .click();
  await button(page, "Next salvo").click();
  await button(page, "Next salvo").click();
  await expectText(page, ".comment", /^Salvo 2: .*No salvo offered more/);
  await button(page, "Previous salvo").click();
  await expectText(page, ".comment", "Salvo 1: A1, B2, C3, D4, E5.");
  expect(await page.locator(".bar.current").count()).toBe(5);
});

test("the Russian start has its rules, and the form never pairs another shot with Salvo", async () => {
  const page = await visit("/battleship/?start=russian");
  await page.getByText("no touching, a hit shoots again").first().waitFor();
  await page.getByRole("timer").waitFor();
  await press(page, "Options");
  await expectText(page, ".status", "Clock paused");
  const [again, salvo] = [/A hit earns/, /^Salvo/].map((name) => page.getByRole("checkbox", { name }));
  await salvo.check();
  expect(await again.isChecked()).toBe(false);
  await again.check();
  expect(await salvo.isChecked()).toBe(false);
  const sent = page.waitForRequest("/api/matches");
  await press(page, "Start the match");
  // No question is asked on the way: a pause is not play.
  expect((await sent).postDataJSON().options).not.toHaveProperty("salvo");
});

test("two on one device play Salvo, and the cover tells a salvo in a line", async () => {
  const page = await visit("/battleship/?start=together");
  await page.locator(".handover").waitFor();
  await press(page, "Options");
  await page.getByRole("checkbox", { name: /^Salvo/ }).check();
  await page.getByText("At random").click();
  await press(page, "Start the match");
  await page.getByText("no clock, salvo").first().waitFor();
  await press(page, "I am Player 1");
  await page.getByRole("textbox", { name: "Cell to fire at" }).fill("a1 c3 e5 g7 i9");
  await trigger(page).click();
  await button(page, "I am Player 2").waitFor();
  expect(await page.locator(".told").allTextContents()).toEqual([expect.stringMatching(/^Player 1: .*A1/)]);
  await press(page, "I am Player 2");
  await expectText(page, ".controls form button", "Fire 0/5");
});
