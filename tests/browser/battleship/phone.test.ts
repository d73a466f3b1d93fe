import { expect, test } from "vitest";
import { expectAccessible, PHONE } from "../harness.ts";
import { againstCpu, button, enemyCell, expectText, fire, marks } from "./table.ts";

const TOUCH = { viewport: PHONE, hasTouch: true };
const widthOf = async (page, side) => (await page.locator(`.${side} .board`).boundingBox()).width;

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
