import { expect, test } from "vitest";
import { tapLine } from "./battleship/table.ts";
import { expectAccessible, expectText, newPage, PHONE, press, refuse, sitDown, visit } from "./harness.ts";
import { expectListed, tokenIn } from "./player/support.ts";

const cast = (page) => press(page, /^Enchant: /);

test("an unknown match says so, and offers a new one", async () => {
  const page = await visit("/enchant/?match=nope", { viewport: PHONE });
  await expectText(page, ".notice h2", "No such match");
  await expectAccessible(page);
  await page.locator(".notice").getByRole("button", { name: "New match" }).click();
  await page.locator(".item").waitFor();
});

test("waiting, no connection and a server error each show, and lead on", async () => {
  const page = await newPage();
  const held = [];
  let answer = (route) => held.push(route);
  await page.route("**/api/matches", (route) => answer(route));
  await page.goto("/enchant/");
  await expectText(page, ".waiting", "Laying the table");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await expectAccessible(page);

  // The page tries again by itself before it says anything, so each fault lasts until it is shown.
  answer = (route) => route.abort();
  await held.at(-1).abort();
  await expectText(page, ".notice h2", "No connection");
  const keys = [];
  answer = (route) => {
    keys.push(route.request().postDataJSON().key);
    return refuse(route, 500, "internal", "The server failed.");
  };
  await press(page, "Try again");
  await expectText(page, ".notice", /Something went wrong.*The server failed/);
  expect(keys, "three tries at one match").toEqual([expect.any(String), keys[0], keys[0]]);
  await expectAccessible(page);
  answer = (route) => route.continue();
  await press(page, "Try again");
  await page.locator(".item").waitFor();
});

test("a match that could not be opened opens by itself once the server answers", async () => {
  const { page } = await sitDown({ game: "enchant" });
  await page.route("**/api/matches/*", (route) => route.abort());
  await page.reload();
  await expectText(page, ".notice h2", "No connection");
  await page.unroute("**/api/matches/*");
  await page.locator(".item").waitFor();
});

test("a move made offline is played once when the connection is back", async () => {
  const page = await visit("/enchant/");
  await page.locator(".item").waitFor();
  const line = await tapLine(page);
  await cast(page);
  await expectText(page, ".history", "1 cast");

  await line.cut();
  await page.locator(".offline").waitFor();
  await cast(page);
  await cast(page);
  await expectAccessible(page);
  line.mend();
  await page.locator(".offline").waitFor({ state: "hidden" });
  await expectText(page, ".history", "2 casts");
  await page.reload();
  await expectText(page, ".history", "2 casts");
});

test("back, forward and reload return to the same matches", async () => {
  const page = await visit("/enchant/");
  await cast(page);
  await expectText(page, ".history", "1 cast");
  const first = page.url();
  await press(page, "New match");
  await page.getByRole("dialog").getByRole("button", { name: "New match" }).click();
  await expectText(page, ".history", "0 casts");
  const second = page.url();
  expect(second).not.toBe(first);

  await page.goBack();
  await expectText(page, ".history", "1 cast");
  await page.reload();
  await cast(page);
  await expectText(page, ".history", "2 casts");
  await page.goForward();
  await expectText(page, ".history", "0 casts");
  expect(page.url()).toBe(second);
});

test("a second tab plays too, and a spectator only watches", async () => {
  const { page } = await sitDown({ game: "enchant" });
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  // Under another game's address, too, the link finds its match.
  const spectator = await visit(page.url().replace("/enchant/", "/set-i-mig/"));
  await expectText(spectator, ".watching", "You are watching");
  await cast(tab);
  for (const viewer of [page, spectator]) await expectText(viewer, ".history", "1 cast");
  expect(await spectator.getByRole("button", { name: /^Enchant: |^Finish/ }).count()).toBe(0);
  await expectAccessible(spectator);
});

test("a seat that the server does not know can still watch", async () => {
  const { page, id } = await sitDown({ game: "enchant" });
  await expectListed(await tokenIn(page), 1);
  await page.goto("/icon.svg");
  await page.evaluate((id) => {
    localStorage[`sobremesa.match.${id}`] = JSON.stringify({ format: 1, value: { id, token: "stale" } });
    localStorage["sobremesa.match.broken"] = "{";
  }, id);
  await page.goto(`/enchant/?match=${id}`);
  await press(page, "Just watch");
  await expectText(page, ".watching", "You are watching");
  await page.goto("/");
  await expectText(page, "[aria-label='Still on the table']", "Enchant");
});

test("a browser that refuses to store anything can still play", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await page.goto("/");
  await page.getByRole("link", { name: "Enchant the dagger" }).click();
  await cast(page);
  await expectText(page, ".history", "1 cast");
});
