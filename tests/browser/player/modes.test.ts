import { expect, test } from "vitest";
import { cellsOf, enemyCell, fire, resign } from "../battleship/table.ts";
import { connect, expectAccessible, expectText, PHONE, press, stored, visit } from "../harness.ts";
import { call, listedIds, makePlayer, matchIdIn, tokenIn, visitAs } from "./support.ts";

test("a quick match waits, can stop, gives way to the CPU, and pairs two people but not two tabs", async () => {
  // Whoever an earlier test left waiting is met first, and sent away.
  const { match, token } = await call("POST", "/quick-match", undefined, {});
  await call("POST", `/matches/${match.id}/moves`, token, { move: { type: "cancel" } });
  const page = await visit("/", { viewport: PHONE });
  await page.getByRole("link", { name: "Quick match" }).click();
  await expectText(page, ".searching h2", "Looking for an opponent");
  await expectAccessible(page);
  const tab = await page.context().newPage();
  await connect(tab, () => tab.goto("/battleship/?start=quick"));
  await tab.locator(".searching").waitFor();
  const first = matchIdIn(page);
  expect(matchIdIn(tab)).toBe(first);

  await tab.getByRole("link", { name: "Play the CPU instead" }).click();
  await tab.locator(".summary", { hasText: "CPU hard" }).waitFor();
  await expectText(page, ".notice h2", "The search has stopped");
  expect((await call("GET", `/matches/${first}`)).match.status).toBe("ended");
  await press(page, "Look again");
  await page.locator(".searching").waitFor();

  const stranger = await visitAs(await makePlayer("Pau"), "/battleship/?start=quick");
  await expectText(page, ".enemy h2", "Pau");
  expect(await page.title()).toContain("Your turn");
  await fire(page, "A1");
  await expectText(stranger, ".turn", "Your turn");
  await fire(stranger, "B2");
  await expect.poll(async () => listedIds(await tokenIn(page))).toContain(matchIdIn(stranger));
});

test("two on one device never see each other's fleet, and the match is not the player's", async () => {
  const owner = await makePlayer("Anna");
  const page = await visitAs(owner, "/", { viewport: PHONE });
  const fleetOnShow = () => cellsOf(page, "[data-ship]");
  const takeOver = async (player: number) => {
    await expectText(page, ".handover h2", `Player ${player}, your turn`);
    expect(await fleetOnShow()).toEqual([]);
    await press(page, `I am Player ${player}`);
    await page.locator("[data-ship]").first().waitFor({ state: "attached" });
    return fleetOnShow();
  };
  await page.getByRole("link", { name: "Play on this device" }).click();
  const first = await takeOver(1);
  await expectText(page, ".summary", "no clock");
  await press(page, "Ready");
  const second = await takeOver(2);
  expect(second).not.toEqual(first);
  expect(await page.getByRole("button", { name: "Last layout" }).count()).toBe(0);
  await press(page, "Ready");

  expect(await takeOver(1)).toEqual(first);
  // Another match would open on it, as "your last layout".
  expect(await stored(page, "battleship.layouts")).toBeUndefined();
  expect(await page.getByRole("button", { name: "Hint" }).count()).toBe(0);
  await page.reload();
  await takeOver(1);
  await enemyCell(page, second[0]).click();
  await expectText(page, ".told", `Player 1: missile at ${second[0]}, hit`);
  await expectAccessible(page);
  expect(await takeOver(2)).toEqual(second);

  const id = matchIdIn(page);
  await resign(page);
  await press(page, "Rematch");
  await takeOver(1);
  expect(matchIdIn(page)).not.toBe(id);
  await page.goto("/");
  await expectText(page, "[aria-label='Recent matches']", /on one devicePlayer 1 wins/);
  await expectText(page, "[aria-label='Still on the table']", /on one deviceCarry on/);
  expect(await listedIds(owner)).toEqual([]);
  expect(await stored(page, `match.${id}`)).not.toHaveProperty("token");
});
