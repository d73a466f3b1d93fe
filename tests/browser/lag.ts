import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright-core";

/**
 * Makes every script, answer and socket message late by between half of `most` milliseconds and all.
 * A test that acts or looks before the page is ready then fails every time, and not once in a hundred.
 */
export async function addLag(context: BrowserContext, most: number) {
  await context.route("**/assets/*.js", async (route) => {
    await sleep(most * (0.5 + Math.random() / 2));
    await route.fallback();
  });
  await context.addInitScript((most) => {
    // Taken now, before a test can stop the page's clock.
    const { setTimeout, fetch } = window;
    const late = () => new Promise((done) => setTimeout(done, most * (0.5 + Math.random() / 2)));
    window.fetch = (...request) => fetch(...request).finally(late);
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
      set(listener) {
        let before = Promise.resolve();
        this.listener = listener;
        set.call(this, (message) => {
          before = Promise.all([before, late()]).then(() => this.listener?.(message));
        });
      },
    });
  }, most);
}
