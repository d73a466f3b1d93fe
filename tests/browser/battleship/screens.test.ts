import { expect, test } from "vitest";
import { expectAccessible, PHONE } from "../harness.ts";
import { againstCpu, button, expectText, fire, resign } from "./table.ts";

const TOUCH = { viewport: PHONE, hasTouch: true };
const SCREENS = [
  [844, 340],
  [667, 331],
  [375, 553],
  [360, 640],
  [360, 740],
  [390, 664],
];

/** The elements that are not wholly on the screen, are scrolled or cut inside, or lie under another. */
function notWhole(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const seen = [top + 1, bottom - 1].every((y) =>
          element.contains(document.elementFromPoint((left + right) / 2, y)),
        );
        const cut = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
        return !seen || cut || left < 0 || right > innerWidth;
      })
      .map((element) => `${element.className} ${element.textContent}`),
  );
}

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

test("on a phone the replay's controls leave the screen to the board and its review", async () => {
  const { page, water } = await againstCpu({ size: 10 }, { ...TOUCH, viewport: { width: 360, height: 640 } });
  await fire(page, water[0]);
  await resign(page);
  await button(page, "Replay and review").tap();
  await page.locator(".shot-chart").waitFor();
  await expect.poll(() => notWhole(page, ".replay .enemy .board, .replay .stepper .button")).toEqual([]);
});
