import { expect, test } from "vitest";
import {
  DESKTOP,
  expectAccessible,
  expectText,
  LAN_HOST,
  origin,
  PHONE,
  press,
  sitDown,
  visit,
} from "./harness.ts";
import { expectInSight } from "./phones.ts";
import { expectListed, tokenIn } from "./player/support.ts";

test.for([
  [/Flota/, "flota"],
  [/Classic/, "classic"],
  [/Deal ten hands/, "endless deck, 10 hands"],
  [/40-card/, "Spanish deck"],
  [/Enchant the dagger/, "simple mode"],
  [/Hard mode/, "hard mode"],
])("one click on %s starts a match, and one step back is home", async ([name, summary]) => {
  const page = await visit("/");
  await page.getByRole("link", { name }).click();
  await page.locator(".stage").waitFor();
  await expectText(page, ".summary", summary);
  await expectListed(await tokenIn(page), 1);
  await page.goBack();
  await expectText(page, "[aria-label='Still on the table']", summary);
});

test("the home page lists matches, with results that came while it was closed", async () => {
  const { page, id, token } = await sitDown({ game: "set-i-mig", options: { script: [7, 5, 5] } });
  await page.goto("/enchant/");
  await page.locator(".stage").waitFor();
  const headers = { authorization: `Bearer ${token}` };
  await page.request.post(`/api/matches/${id}/moves`, { headers, data: { move: { type: "stand" } } });
  await expectListed(await tokenIn(page), 2, { ended: 1 });

  await page.goto("/");
  await expectText(page, "[aria-label='Recent matches']", /Seven and a half.*You win/);
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await expectAccessible(page);
  }
  await page.setViewportSize(PHONE);
  await expectInSight(page, "[aria-label='Still on the table'] small");
  await page.getByRole("link", { name: /Carry on/ }).click();
  await page.getByRole("button", { name: /^Enchant: / }).waitFor();
});

test("a ship's name does not make the CPU a person who waits", async () => {
  const fleet = [{ name: "a, between friends, b", count: 1, size: 2 }];
  const { page } = await sitDown({ game: "battleship", options: { fleet, turnSeconds: 0 } });
  await expectListed(await tokenIn(page), 1);
  await page.goto("/");
  await expectText(page, "a[data-state=resume]", "a, between friends, b");
  expect(await page.getByRole("button", { name: /^Remove.*Battleship/ }).count()).toBe(1);
});

test.for([
  ["ca-ES", "ca", "Ja hem dinat"],
  ["es-MX", "es", "Ya hemos comido"],
  ["de-DE", "en", "Lunch is over"],
])("a browser in %s gets the page in %s", async ([locale, lang, headline]) => {
  const page = await visit("/", { locale, viewport: PHONE });
  await expectText(page, "h1", headline);
  expect(await page.locator("html").getAttribute("lang")).toBe(lang);
  await expectAccessible(page);
});

test("language, theme and sound are remembered, and sound starts off", async () => {
  const page = await visit("/", { colorScheme: "light" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  expect(await page.getByLabel("Sound").getAttribute("aria-pressed")).toBe("false");
  await press(page, "Sound");
  await press(page, "Dark theme");
  await page.getByLabel("Language").selectOption("es");
  await expectText(page, "h1", "Ya hemos comido");

  await page.goto("/enchant/");
  await press(page, /^Hechizar: /);
  await expectText(page, ".history", "1 hechizo");
  expect(await background()).not.toBe(light);
  expect(await page.getByLabel("Sonido").getAttribute("aria-pressed")).toBe("true");
});

test("an unknown address gets a page with a way home", async () => {
  const page = await visit("/nowhere");
  await expectText(page, ".notice h2", "No table here");
  await expectAccessible(page);
});

test.for(["/", "/battleship/", "/nowhere"])("%s has the security headers", async (path) => {
  const { headers } = await fetch(origin + path);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|http/);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.get("referrer-policy")).toBe("no-referrer");
});

test("a match is played and checked over plain HTTP", async () => {
  const page = await visit(`${origin.replace("127.0.0.1", LAN_HOST)}/enchant/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await press(page, /^Enchant: /);
  await expectText(page, ".history", "1 cast");
  await press(page, "Finish: close the book");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Finish/ })
    .click();
  await press(page, "Check fair play");
  await expectText(page, ".report h3", "The record holds");
});
