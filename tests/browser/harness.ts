import { buffer } from "node:stream/consumers";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Page, type Route } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { addLag } from "./lag.ts";
import { removeApis } from "./old-browsers.ts";

/** A server that no other test file is using now. */
export const origin: string = inject("origins")[Number(process.env.VITEST_POOL_ID) - 1];
/** The same server under a name that the browser does not trust, as on a LAN with plain HTTP. */
export const LAN_HOST = "sobremesa.test";
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1366, height: 860 };

/** Chromium reports every refusal and lost connection, and tests cause both on purpose. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;
/** Browsers honour this header over HTTPS alone. */
const PLAIN_HTTP_NOISE = /^The Cross-Origin-Opener-Policy header has been ignored/;

const browser = await chromium.connect(inject("chromium"));

/**
 * A blank page in a browser of its own, closed after the test: English, desktop, reduced motion.
 * It has only the APIs of the oldest browsers that the pages are built for.
 * An uncaught error, a console error (a policy violation is one) or a missing asset fails the test.
 */
export async function newPage(options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    baseURL: origin,
    locale: "en-GB",
    viewport: DESKTOP,
    reducedMotion: "reduce",
    ...options,
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults, "uncaught errors, console errors and policy violations").toEqual([]);
  });
  await context.addInitScript(removeApis, inject("lackingApis"));
  if (process.env.LAG_MS) await addLag(context, Number(process.env.LAG_MS));
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(`${error.error().stack}`));
  context.on("console", (message) => {
    const expected = [NETWORK_NOISE, PLAIN_HTTP_NOISE].some((noise) => noise.test(message.text()));
    if (message.type() === "error" && !expected) faults.push(message.text());
  });
  context.on("response", (response) => {
    if (response.status() === 404 && response.url().includes("/assets/")) faults.push(response.url());
  });
  return context.newPage();
}

/** Opens a path or a whole address in a browser of its own. */
export async function visit(address: string, options?: BrowserContextOptions) {
  const page = await newPage(options);
  await page.goto(address);
  return page;
}

export function stored(page: Page, name: string) {
  return page.evaluate((key) => JSON.parse(localStorage[`sobremesa.${key}`] ?? "{}").value, name);
}

/** Does something that opens a socket, and waits until the server has answered on it. */
export async function connect(page: Page, act: () => Promise<unknown>) {
  const answered = new Promise((done) =>
    page.once("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => payload !== "pong" && done()),
    ),
  );
  await Promise.all([act(), answered]);
}

/** Holds back the next request for an address. Gives a function that waits for that request. */
export async function holdBack(page: Page, address: string) {
  const held: Route[] = [];
  await page.context().route(address, (route) => void held.push(route), { times: 1 });
  return async () => {
    await expect.poll(() => held.length).toBe(1);
    return held[0];
  };
}

/**
 * Makes a match over the API and opens it in the creator's seat. The page has then done all that it
 * does unasked: its socket is open, and the seat has gone to its player.
 */
export async function sitDown(request: { game: string; options?: object; seed?: string }, options?) {
  const page = await newPage(options);
  const response = await page.request.post("/api/matches", { data: request });
  expect(response.status(), await response.text()).toBe(201);
  const { match, token, invite } = await response.json();
  await page.goto("/icon.svg");
  await page.evaluate(
    (value) => localStorage.setItem(`sobremesa.match.${value.id}`, JSON.stringify({ format: 1, value })),
    { id: match.id, token, invite },
  );
  await connect(page, () => page.goto(`/${request.game}/?match=${match.id}`));
  await expect.poll(() => stored(page, `match.${match.id}`)).toHaveProperty("claimed", true);
  return { page, id: match.id, token, invite };
}

/** Runs axe on the page as it stands, in both themes, and checks that it does not scroll sideways. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // Describing all that passed, and sending it here, takes longer than the checks.
    const violations = await page.evaluate(
      async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `axe, ${colorScheme} theme`).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, "pixels of sideways scroll").toBeLessThanOrEqual(0);
}

/** The last thing said to a screen reader. */
export function lastAnnouncement(page: Page) {
  return page.locator("#announcer > :last-child").textContent();
}

/** Waits until the first element that matches shows this text. */
export async function expectText(page: Page, selector: string, text: string | RegExp) {
  await expect.poll(() => page.locator(selector).first().textContent()).toMatch(text);
}

export function press(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Follows a download, and gives the file's name and text. */
export async function download(page: Page, start: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: file.suggestedFilename(), text: `${await buffer(await file.createReadStream())}` };
}

/** Answers a request as the server refuses one. */
export function refuse(route: Route, status: number, code: string, detail: string) {
  const json = { title: code, status, code, detail };
  return route.fulfill({ status, json, contentType: "application/problem+json" });
}

export function focusedText(page: Page) {
  return page.evaluate(() => document.activeElement.textContent);
}

/** Presses Tab until a control that starts with this text has the focus. */
export async function tabTo(page: Page, text: string) {
  for (let stops = 0; stops < 20 && !(await focusedText(page)).startsWith(text); stops++) {
    await page.keyboard.press("Tab");
  }
}
