import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { expectText, holdBack, newPage, visit } from "./harness.ts";

test("every test's page lacks what the oldest browsers lack, and nothing else", async () => {
  const page = await visit("/");
  const types = (...apis) => page.evaluate(`[${apis}].map((api) => typeof api)`);
  const lacking = ["URL.canParse", "Object.groupBy", "navigator.userActivation", "[].keys().map"];
  expect(await types(...lacking)).toEqual(lacking.map(() => "undefined"));
  const present = ["AbortSignal.timeout", "[].toSorted", "structuredClone"];
  expect(await types(...present)).toEqual(present.map(() => "function"));
});

test("no built script names an API that the tests' browser keeps only for the tests' sake", () => {
  const assets = join(inject("site"), "assets");
  const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
  const naming = (api) => scripts.filter((name) => api.test(readFileSync(join(assets, name), "utf8")));
  expect(naming(/\bnew URL\(/), "minifying keeps such names").not.toEqual([]);
  expect(naming(/\bURL\??\.parse\b|\bcheckVisibility\b|\bClipboardItem\b/)).toEqual([]);
});

test("style sheets have neither light-dark() nor nesting, and both themes still differ", async () => {
  const page = await visit("/battleship/");
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  expect(rules.length).toBeGreaterThan(100);
  expect(rules.filter((rule) => /light-dark\(|&/.test(rule))).toEqual([]);
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  expect(await ink()).toBe("rgb(51, 32, 15)");
  await page.getByRole("button", { name: "Dark theme" }).click();
  expect(await ink()).toBe("rgb(247, 235, 215)");
});

test("a page shows something until its script comes, and says so if it never does", async () => {
  const page = await newPage();
  const held = await holdBack(page, "**/assets/main-*.js");
  await page.goto("/battleship/", { waitUntil: "commit" });
  await page.locator(".loading").waitFor();
  await expectText(page, "header", "Sobremesa");
  await (await held()).abort();
  await page.getByText("The page did not load").waitFor();
  expect(await page.locator(".loading").count()).toBe(0);
});
