import { encode } from "uqr";
import { expect, test } from "vitest";
import { expectAccessible, PHONE, sitDown, visit } from "../harness.ts";
import { button, cellsOf, enemyCell, expectText, fire, marks, SMALL, tapLine } from "./table.ts";

async function invite(changes = {}, browser = {}) {
  const options = { ...SMALL, opponent: "friend", ...changes };
  const { page } = await sitDown({ game: "battleship", options }, browser);
  const link = await page.getByRole("textbox", { name: "Invitation link" }).inputValue();
  return { page, link };
}

test("an invite made on the server's own computer has its address on the network", async () => {
  const { page, link } = await invite({ placement: "manual" });
  const lan = "http://192.168.1.20:8787";
  await page.route("**/api/server", (route) => route.fulfill({ json: { addresses: [lan] } }));
  await page.reload();
  expect(await page.getByRole("textbox", { name: "Invitation link" }).inputValue()).toBe(
    link.replace(new URL(link).origin, lan),
  );
  await expect.poll(() => page.getByLabel("Link for spectators").inputValue()).toContain(lan);
});

test("two browsers play through a disconnection, watched by a third, and then a rematch", async () => {
  const { page: creator, link } = await invite({ placement: "manual" });
  await expectText(creator, ".progress", "Waiting for your friend to join");
  await expectAccessible(creator);
  const spectator = await visit(await creator.getByLabel("Link for spectators").inputValue());
  await expectText(spectator, ".turn", "Waiting for the other player");

  const guest = await visit(link, { viewport: PHONE });
  await button(guest, "Take the seat").click();
  await expectText(creator, ".progress", "Your opponent is laying out their fleet");
  await button(creator, "Ready").click();
  await expectText(creator, ".editor h2", "Your fleet is ready");
  await expectText(guest, ".progress", "Your opponent's fleet is ready.");
  await expectAccessible(guest);
  await button(guest, "Ready").click();
  await expectText(creator, ".turn", "Your turn");
  await expectText(guest, ".turn", "Player 1 is firing");
  await enemyCell(guest, "A1").click();
  await expectText(guest, "#toast", "It is not your turn.");

  const targets = await cellsOf(guest, ".own [data-ship]");
  const water = await cellsOf(creator, ".own [data-cell]:not([data-ship])");
  const line = await tapLine(guest);
  await expectText(creator, ".enemy .presence", /^connected$/);
  await line.cut();
  await expectText(creator, ".enemy .presence", "not connected");
  await fire(creator, targets[0]);
  await expect.poll(() => marks(spectator, "enemy")).toBe(1);
  expect(await marks(guest, "own")).toBe(0);
  await expectAccessible(creator);
  line.mend();
  await expect.poll(() => marks(guest, "own")).toBe(1);
  await expectText(creator, ".enemy .presence", /^connected$/);

  expect(await spectator.locator(".harbour .ship, .controls").count()).toBe(0);
  const left = await spectator.getByRole("grid", { name: "Player 2" }).boundingBox();
  const right = await spectator.getByRole("grid", { name: "Player 1" }).boundingBox();
  expect(right.x, "a spectator sees both boards").toBeGreaterThan(left.x + left.width);
  await expectAccessible(spectator);

  for (const [index, target] of targets.slice(1).entries()) {
    await expectText(guest, ".turn", "Your turn");
    await fire(guest, water[index]);
    await expectText(creator, ".turn", "Your turn");
    await fire(creator, target);
  }
  await expectText(creator, ".end-panel h2", "You win");
  await expectText(guest, ".end-panel h2", "Player 1 wins");
  await expect.poll(() => spectator.locator(".harbour .ship").count()).toBe(4);
  await expectAccessible(guest);

  await button(creator, "Rematch").click();
  await expectText(creator, ".progress", "Waiting for your opponent to accept the rematch");
  await button(guest, "Accept the rematch").click();
  for (const page of [creator, guest]) await button(page, "Ready").click();
  await expectText(guest, ".turn", "Your turn");
  await expectText(creator, ".turn", "Player 2 is firing");
  await expectText(guest, ".status", "Series 0–1");
  expect(await guest.title()).toBe("● Your turn · Battleship · Sobremesa");
  expect(await creator.title()).toBe("Battleship · Sobremesa");
  expect(guest.url()).toBe(creator.url());
});

test("the invitation can be copied or scanned, and the match cancelled", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, link } = await invite({}, { viewport: PHONE, permissions });
  await button(page, "Copy").first().click();
  await expectText(page, "#toast", "Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await button(page, "Show the QR code").click();
  const dark = await page.locator(".qr path").evaluate((path) => {
    const lines = [...Array(path.ownerSVGElement.viewBox.baseVal.width).keys()];
    return lines.map((y) => lines.map((x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
  });
  expect(dark).toEqual(encode(link, { border: 4 }).data);
  await expectAccessible(page);
  await button(page, "Cancel the match").click();
  await expectText(page, ".end-panel h2", "cancelled");
  await expectAccessible(page);
});

test("with random placement play starts as the friend sits down, and missed turns are counted", async () => {
  const { page, link } = await invite({ turnSeconds: 1 });
  await button(await visit(link), "Take the seat").click();
  await expectText(page, ".end-panel h2", "three turns missed");
  await expectText(page, ".own .warning", "3 of 3 turns missed");
});
