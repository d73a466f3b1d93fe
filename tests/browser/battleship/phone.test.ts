import { expect, test } from "vitest";
import { expectAccessible, PHONE, sitDown, visit } from "../harness.ts";
import { expectInSight, expectInSightBothWays, SIDEWAYS, UPRIGHT } from "../phones.ts";
import { call, visitAs } from "../player/support.ts";
import { addMember, makeRoom } from "../room/support.ts";
import { againstCpu, button, cellsOf, enemyCell, expectText, fire, marks, resign, tapLine } from "./table.ts";

const TOUCH = { viewport: PHONE, hasTouch: true };
const widthOf = async (page, side) => (await page.locator(`.${side} .board`).boundingBox()).width;
const FULL_SIZE = { size: 10, fleet: "classic", turnSeconds: 3000 };
/** The small board lies under its button, whose label hangs below it. */
const BATTLE = [".status", ".enemy .board", ".controls .button:visible", ".own .enlarge span"];

test("each screen of a match with a friend is in sight, either way up", async () => {
  const options = { ...FULL_SIZE, opponent: "friend", placement: "manual" };
  const { page, id, invite } = await sitDown({ game: "battleship", options }, TOUCH);
  await expectInSightBothWays(page, ".progress", ".invitation .button.primary");

  const friend = await visit(`/battleship/?match=${id}#invite=${invite}`);
  await button(friend, "Take the seat").click();
  await expectText(page, ".progress", "laying out");
  await expectInSightBothWays(page, ".progress", ".editor .board", ".tools .button", ".verdict-line");

  await button(page, "Ready").tap();
  await expectText(page, ".editor h2", "Your fleet is ready");
  await page.locator("footer").scrollIntoViewIfNeeded();
  await button(friend, "Ready").click();
  await expectInSight(page, ".clock", ...BATTLE);
  await expectInSightBothWays(page, ".clock", ...BATTLE);

  await fire(page, "A1");
  await resign(page);
  await button(friend, "Rematch").click();
  await expectText(page, ".offer", "wants a rematch");
  expect(await page.locator(".presence:visible").count()).toBe(0);
  await expectInSightBothWays(page, ".verdict", ".ways .button:visible");
});

test("a held clock says why, and a rematch what it waits for, either way up", async () => {
  const page = await visit("/battleship/?start=friend", TOUCH);
  const link = await page.locator(".invitation input").inputValue();
  await button(page, "Ready").tap();
  await expectText(page, ".editor h2", "Your fleet is ready");
  await page.goto("/icon.svg");
  const friend = await visit(link, TOUCH);
  await button(friend, "Take the seat").tap();
  await button(friend, "Ready").tap();
  await expectText(friend, ".status .held", "The clock waits");
  await expectInSightBothWays(friend, ...BATTLE);

  await resign(friend);
  await button(friend, /^(Rematch|Play again)$/).tap();
  await expectText(friend, ".progress", "accept the rematch");
  await expectInSightBothWays(friend, ".progress", ".editor .board", ".tools .button");
});

test("a room's time for placing is in sight with the editor, either way up", async () => {
  const { code, host } = await makeRoom({ options: { placement: "manual" } });
  const [token] = [await addMember(code, "Ada"), await addMember(code, "Bo")];
  const { room } = await call("POST", `/rooms/${code}/start`, host);
  const page = await visitAs(token, `/battleship/?match=${room.matches[0].id}`, TOUCH);
  await expectInSightBothWays(page, ".clock", ".editor .board", ".tools .button");
});

test("the handover of a shared device, and a spectator's boards, are in sight, either way up", async () => {
  const page = await visit("/battleship/?start=together", TOUCH);
  await expectInSightBothWays(page, ".handover p", ".handover .button.primary");

  const { id } = await sitDown({ game: "battleship", options: FULL_SIZE });
  await page.goto(`/battleship/?match=${id}`);
  await expectInSightBothWays(page, ".status", ".enemy .board", ".own .enlarge span");
});

test("Salvo takes quick taps on cells side by side, and it, a hint and the review are in sight", async () => {
  const { page } = await againstCpu({ ...FULL_SIZE, salvo: true }, { ...TOUCH, viewport: UPRIGHT });
  // A phone counts taps that are near each other as one run of clicks.
  for (const [index, cell] of ["A1", "B1", "B1", "C1", "D1", "E1"].entries()) {
    await enemyCell(page, cell).hover();
    await page.mouse.down({ clickCount: index + 1 });
    await page.mouse.up({ clickCount: index + 1 });
  }
  expect(await cellsOf(page, ".marked")).toEqual(["A1", "B1", "C1", "D1", "E1"]);
  for (const viewport of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(viewport);
    await enemyCell(page, "J10").press("Enter");
    await expectText(page, "#toast", "The salvo is full");
    await expectInSight(page, ...BATTLE);
  }

  await button(page, "Fire 5/5").tap();
  await expect.poll(() => marks(page, "own")).toBe(5);
  await expectInSightBothWays(page, ".last-shot", ".enemy .inventory", ...BATTLE);
  await button(page, "Hint").tap();
  await expectInSightBothWays(page, ".advice", ...BATTLE);

  await resign(page);
  for (const viewport of [SIDEWAYS, UPRIGHT, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    await button(page, "Replay and review").tap();
    await button(page, "Next salvo").tap();
    await expectInSight(page, ".replay .enemy .board", ".stepper", ".replay-controls");
    if (viewport === SIDEWAYS) await expectAccessible(page);
    await button(page, "Close the replay").tap();
  }
});

test("a shot tapped offline shows over a hint, and the news of it leaves the clock in sight", async () => {
  const { page } = await againstCpu(FULL_SIZE, { ...TOUCH, viewport: UPRIGHT, locale: "es" });
  const line = await tapLine(page);
  await button(page, "Pista").tap();
  await page.locator(".enemy [data-cell=E5][data-chance]").waitFor();
  const frame = () => enemyCell(page, "E5").evaluate((cell) => getComputedStyle(cell).boxShadow);
  const before = await frame();
  await line.cut();
  await enemyCell(page, "E5").tap();
  await expect.poll(frame).not.toBe(before);
  await expectText(page, ".offline", /conexión.*jugada.*reloj/);
  await page.locator(".offline").waitFor();
  const gap = async () => {
    const [news, clock] = [
      await page.locator(".offline").boundingBox(),
      await page.locator(".clock").boundingBox(),
    ];
    return clock.y - news.y - news.height;
  };
  for (const viewport of [UPRIGHT, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  }
});

test("the large board stays in place, and changes only when the player asks", async () => {
  const { page, ships } = await againstCpu({ size: 10, fleet: "flota", turnSeconds: 3000 }, TOUCH);
  await button(page, "Enlarge: Your fleet").waitFor();
  const place = await page.locator(".enemy .board").boundingBox();
  expect(place.y + place.height).toBeLessThan(PHONE.height);
  await enemyCell(page, ships.at(-1).cells[0]).tap();
  await expect.poll(() => marks(page, "own")).toBe(1);
  expect(await page.locator(".enemy .board").boundingBox()).toEqual(place);
  await expectAccessible(page);

  await button(page, "Enlarge: Your fleet").tap();
  await expect.poll(() => widthOf(page, "own")).toBe(place.width);
  await page.getByLabel("Cell to fire at").fill(ships[0].cells[0]);
  await button(page, "Fire").tap();
  await expect.poll(() => marks(page, "own")).toBe(2);
  expect(await widthOf(page, "own")).toBe(place.width);
  expect(await widthOf(page, "enemy")).toBeLessThan(place.width / 2);
  await expectAccessible(page);
});

test("a 26 × 26 board scrolls in its frame, with targets of 24 px", async () => {
  const fleet = [{ name: "W".repeat(40), count: 1, size: 26 }];
  const { page } = await againstCpu({ size: 26, fleet }, TOUCH);
  const { width, height } = await enemyCell(page, "Z26").boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  await fire(page, "Z26");
  await expect.poll(() => marks(page, "own")).toBe(1);
  await expectAccessible(page);
});

test.each([
  ["es", "Te toca", "Cómo se juega"],
  ["ca", "Et toca", "Com s'hi juga"],
])("the page and its help fit in %s", async (locale, turn, help) => {
  const { page } = await againstCpu(
    { size: 10, fleet: "classic", turnSeconds: 604_800 },
    { ...TOUCH, locale },
  );
  await expectText(page, ".turn", turn);
  await expectText(page, ".clock", /^6 d 23:5\d:\d\d$/);
  await expectAccessible(page);
  await button(page, help).tap();
  await page.locator(".legend").waitFor();
  await expectAccessible(page);
});
