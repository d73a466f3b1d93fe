import { expect, test } from "vitest";
import { expectAccessible, PHONE } from "../harness.ts";
import { notWhole } from "../phones.ts";
import { againstCpu, button, expectText, fire } from "./table.ts";

const TOUCH = { viewport: PHONE, hasTouch: true };
const SCREENS = [
  [844, 340],
  [667, 331],
  [375, 553],
  [360, 640],
  [360, 740],
  [390, 664],
];

test("the enemy board, the clock and the controls are whole on every phone, either way up", async () => {
  const options = { size: 10, fleet: "classic", turnSeconds: 3000 };
  const { page, ships } = await againstCpu(options, { ...TOUCH, locale: "ca" });
  for (const cell of ships[0].cells) await fire(page, cell);
  await expectText(page, ".enemy .last-shot", "enfonsat, portaavions");
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    const parts = `.enemy .board, .clock, .controls .button:visible${width < height ? ", .enemy .last-shot" : ""}`;
    await expect.poll(() => notWhole(page, parts), { message: `${width} × ${height}` }).toEqual([]);
  }
  await page.setViewportSize({ width: 667, height: 331 });
  await expectAccessible(page);
});

test("a board too large for its frame says which ways it goes on", async () => {
  const { page } = await againstCpu({ size: 26 }, TOUCH);
  const more = () => page.locator(".enemy .board").getAttribute("data-more");
  await expect.poll(more).toBe("right down");
  await fire(page, "Z26");
  await page.locator(".enemy .board").evaluate((board) => board.scrollBy(1000, 1000));
  await expect.poll(more).toBe("");
});

test("the seconds field comes out from under the sticky line", async () => {
  const { page } = await againstCpu({}, { ...TOUCH, viewport: { width: 360, height: 640 } });
  await button(page, "Options").tap();
  await page.getByRole("radio", { name: "Other" }).tap();
  await expect.poll(() => notWhole(page, ".options input[max='604800']")).toEqual([]);
});
