import type { Page } from "playwright-core";
import { expect } from "vitest";

export const UPRIGHT = { width: 390, height: 720 };
export const SIDEWAYS = { width: 844, height: 390 };

/** The elements that are not wholly on the screen, are scrolled or cut inside, or lie under another. */
export function notWhole(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) => {
    // A message lets taps through, so only its box tells what it covers.
    const message = document.querySelector("#toast p");
    const over = message?.getBoundingClientRect();
    return elements
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const seen = [top + 1, bottom - 1].every((y) =>
          element.contains(document.elementFromPoint((left + right) / 2, y)),
        );
        const covered = over?.left < right && over.right > left && over.top < bottom && over.bottom > top;
        const cut = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
        return !seen || covered || cut || left < 0 || right > innerWidth;
      })
      .map((element) => `${element.className} ${element.textContent}`);
  });
}

/** Each part is there, and whole on the screen as it is scrolled. */
export async function expectInSight(page: Page, ...parts: string[]) {
  const { width, height } = page.viewportSize();
  for (const part of parts) await page.locator(part).first().waitFor();
  await expect.poll(() => notWhole(page, parts.join(", ")), { message: `${width} × ${height}` }).toEqual([]);
}

/** The same on a phone on its side and then upright. */
export async function expectInSightBothWays(page: Page, ...parts: string[]) {
  for (const viewport of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(viewport);
    await expectInSight(page, ...parts);
  }
}
