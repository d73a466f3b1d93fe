// Playwright drives only its own patched Firefox. Puppeteer drives a stock one, over WebDriver BiDi.
import { launch } from "puppeteer-core";
import { afterAll, afterEach, expect, test } from "vitest";
import { listenForEscapes, OUT_OF_REACH, WORKSHOP } from "./bots/support.ts";
import { findProgram } from "./find-program.ts";
import { LAN_HOST, origin } from "./harness.ts";

const browser = await launch({
  browser: "firefox",
  executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
  extraPrefsFirefox: {
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
    "network.dns.localDomains": LAN_HOST,
  },
  timeout: 120_000,
});
const page = await browser.newPage();
const faults: string[] = [];
page.on("pageerror", (error) => faults.push(`${error}`));
await page.setViewport({ width: 1366, height: 860 });

afterEach(() => expect(faults.splice(0), "uncaught errors").toEqual([]));
afterAll(() => browser.close());

const click = (selector: string) => page.locator(selector).click();
const press = (label: string, within = "main") => click(`${within} button::-p-text(${label})`);
const expectText = (selector: string, text: string) =>
  expect.poll(() => page.$eval(selector, (element) => element.textContent)).toMatch(text);

async function open(game: string, options: object) {
  const response = await fetch(`${origin}/api/matches`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game, options, seed: "firefox" }),
  });
  const { match, token } = await response.json();
  await page.goto(`${origin}/`);
  await page.evaluate(
    (value) => localStorage.setItem(`sobremesa.match.${value.id}`, JSON.stringify({ format: 1, value })),
    { id: match.id, token },
  );
  await page.goto(`${origin}/${game}/?match=${match.id}`);
}

async function expectVerifiedResult(result: string) {
  await expectText(".end-panel h2", result);
  await press("Check fair play");
  await page.waitForSelector(".report[data-passed=true]");
}

test("a match of Battleship, from the layout to the last shot", async () => {
  // The fleets fill the boards, so whoever fires first wins.
  const fleet = [{ name: "raft", count: 5, size: 5 }];
  await open("battleship", { size: 5, fleet, placement: "manual", turnSeconds: 0, level: "easy" });
  await press("Ready");
  for (const cell of [..."ABCDE"].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row))) {
    await click(`.enemy [data-cell=${cell}]`);
    await page.waitForSelector(`.enemy [data-cell=${cell}][data-mark]`);
  }
  await expectVerifiedResult("You win");
});

test("a hand of Set i mig", async () => {
  await open("set-i-mig", { script: [7, 6, 5] });
  await press("Stand");
  await expectVerifiedResult("You win");
});

test("a match of Enchant", async () => {
  await open("enchant", { script: ["fire"] });
  await click(".item .primary");
  await expectText(".item h2", "Inferno");
  await press("Finish");
  await press("Finish", "dialog");
  await expectVerifiedResult("book closed");
});

test.for(["javascript", "python"])(
  "a bot in %s runs on plain HTTP, and reaches nothing",
  async (language) => {
    const { probes, heard } = await listenForEscapes();
    await page.goto(WORKSHOP);
    await page.evaluate(
      (values) => {
        for (const [name, value] of Object.entries(values))
          localStorage.setItem(`sobremesa.bot.${name}`, JSON.stringify({ format: 1, value }));
      },
      { language, [`source.${language}`]: probes[language] },
    );
    await page.reload();
    await press("Play 100");
    await page.waitForSelector(".result h2", { timeout: 150_000 });
    await expectText(".result", OUT_OF_REACH);
    expect(heard).toEqual([]);
    // Firefox reports each thing that it refuses.
    expect(faults.splice(0).filter((fault) => !/blocked|establish a connection/.test(fault))).toEqual([]);
  },
);
