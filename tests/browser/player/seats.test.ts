import { expect, test } from "vitest";
import { fire, SMALL } from "../battleship/table.ts";
import { expectText, newPage, PHONE, press, stored, visit } from "../harness.ts";
import { call, listedIds, makePlayer, matchIdIn, tokenIn, visitAs } from "./support.ts";

test("the first shot does not wait for a player, and a lost answer and two tabs make only one", async () => {
  const page = await newPage();
  const tokens = new Set<string>();
  let losing = true;
  await page.context().route("**/api/players", async (route) => {
    const response = await route.fetch();
    tokens.add((await response.json()).token);
    await (losing ? route.abort() : route.fulfill({ response }));
  });
  await page.goto("/battleship/?start=classic");
  await fire(page, "A1");
  await expect.poll(() => tokens.size).toBe(1);
  expect(await stored(page, "player")).toBeUndefined();

  losing = false;
  const tabs = [await page.context().newPage(), await page.context().newPage()];
  await Promise.all(tabs.map((tab) => tab.goto("/enchant/").then(() => tab.locator(".stage").waitFor())));
  const token = await tokenIn(page);
  expect([...tokens]).toEqual([token]);
  await expect.poll(() => listedIds(token)).toEqual([page, ...tabs].map(matchIdIn).sort());
  await page.context().unrouteAll({ behavior: "wait" });
});

test("a player's token opens their seat, names are live text, and a deleted player locks nobody out", async () => {
  const [anna, pau] = [await makePlayer("<b>Anna</b>"), await makePlayer()];
  const options = { ...SMALL, opponent: "friend" };
  const { match, invite } = await call("POST", "/matches", anna, { game: "battleship", options });
  const address = `/battleship/?match=${match.id}`;
  const guest = await visitAs(pau, `${address}#invite=${invite}`, { viewport: PHONE });
  await expectText(guest, ".notice h2", "<b>Anna</b> has saved you a seat");
  await press(guest, "Take the seat");
  await expectText(guest, ".enemy h2", "<b>Anna</b>");

  const creator = await visitAs(anna, address);
  await expectText(creator, ".enemy h2", "Enemy fleet");
  await fire(creator, "A1");
  const spectator = await visit(address);
  await expectText(spectator, ".turn", "Player 2 is firing");
  await call("PATCH", "/players/me", pau, { name: "Pau" });
  await expectText(spectator, ".turn", "Pau is firing");
  await expectText(creator, ".enemy h2", "Pau");

  await call("DELETE", "/players/me", anna);
  await expectText(spectator, ".bill li", /^Player 1: missile at A1/);
  await expect.poll(() => guest.locator("main").textContent()).not.toContain("Anna");
  await creator.reload();
  await expectText(creator, ".watching", "You are watching");

  const late = await visitAs(anna, "/battleship/?start=classic");
  await fire(late, "A1");
  await expect.poll(() => tokenIn(late)).not.toBe(anna);
  await expect.poll(async () => listedIds(await tokenIn(late))).toEqual([matchIdIn(late)]);
});
