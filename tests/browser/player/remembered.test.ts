import { expect, test } from "vitest";
import { againstCpu, enemyCell } from "../battleship/table.ts";
import { download, expectText, PHONE, press, visit } from "../harness.ts";
import { call, makePlayer, matchIdIn, visitAs } from "./support.ts";

test("a match that waits for a friend has its invite on the player's second device", async () => {
  const owner = await makePlayer("Anna");
  const { match } = await call("POST", "/matches", owner, {
    game: "battleship",
    options: { opponent: "friend" },
  });
  const page = await visitAs(owner, `/battleship/?match=${match.id}`);
  const [, invite] = (await page.locator(".invitation input").first().inputValue()).split("#invite=");
  expect((await call("POST", `/matches/${match.id}/join`, undefined, { invite })).match.seat).toBe(1);
});

test("the handover keeps the chosen rules, offers no clock, and asks before a match is left", async () => {
  const page = await visit("/battleship/?start=together");
  await page.locator(".handover").waitFor();
  await press(page, "Options");
  const salvo = page.getByRole("checkbox", { name: /^Salvo/ });
  await salvo.check();
  await page.getByText("At random").click();
  expect(await page.getByText("15 s", { exact: true }).isVisible()).toBe(false);
  await press(page, "Start the match");
  await expectText(page, ".summary", "no clock, salvo");
  const first = matchIdIn(page);
  await press(page, "Options");
  expect(await salvo.isChecked()).toBe(true);
  await press(page, "Close");

  await press(page, "New match");
  await page
    .getByRole("dialog", { name: "Leave this match?" })
    .getByRole("button", { name: "New match" })
    .click();
  await expect.poll(() => matchIdIn(page)).not.toBe(first);
  await expectText(page, ".summary", "no clock, salvo");
  expect((await call("GET", `/matches/${first}`)).match.result.reason).toBe("cancelled");
});

test("a change of language waits for a connection, and keeps an unsaved name and the focus", async () => {
  const page = await visitAs(await makePlayer("Anna"), "/player/");
  const name = page.locator("[data-field=name]");
  const language = page.locator("header select");
  await name.fill("Anna Maria");
  await page.context().setOffline(true);
  await language.selectOption("es");
  await expectText(page, "#toast", "needs a connection");
  expect(await language.inputValue()).toBe("en");

  await page.context().setOffline(false);
  await language.selectOption("es");
  await page.getByLabel("Idioma").waitFor();
  await expect.poll(() => name.inputValue()).toBe("Anna Maria");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Idioma");
  await page.reload();
  expect(await name.inputValue()).toBe("Anna");
});

test("a download's file is still there after the click", async () => {
  const page = await visit("/bots/");
  await page.evaluate(() => {
    window.revoked = [];
    URL.revokeObjectURL = (address) => window.revoked.push(address);
  });
  await download(page, () => press(page, "Download"));
  expect(await page.evaluate(() => window.revoked)).toEqual([]);
});

test("the mark of a pending shot has loaded before the first tap", async () => {
  const { page } = await againstCpu({}, { viewport: PHONE, hasTouch: true, isMobile: true });
  await enemyCell(page, "A1").waitFor();
  const loaded = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  await expect.poll(loaded).toContainEqual(expect.stringMatching(/sight.*svg$/));
});
