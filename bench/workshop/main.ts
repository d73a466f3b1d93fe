// Times a press of the workshop's button in Chromium, against each boss: `npm run bench:workshop`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page } from "playwright-core";
import { findProgram } from "../../tests/browser/find-program.ts";
import { BOSSES } from "../../web/bots/bosses.ts";
import { LANGUAGE_NAMES } from "../../web/bots/languages.ts";

const MAIN = resolve(import.meta.dirname, "../../dist/cli/main.js");

async function secondsAgainst(page: Page, boss: string): Promise<number> {
  const button = page.getByRole("button", { name: /^Play/ });
  await page.getByRole("radio", { name: boss }).check();
  const start = performance.now();
  await button.click();
  await page.getByText("Mean shots").waitFor({ timeout: 0 });
  return (performance.now() - start) / 1000;
}

const data = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
const server = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--data", data], {
  stdio: ["ignore", "pipe", "inherit"],
});
const browser = await chromium.launch({
  executablePath: findProgram("CHROMIUM", ["chromium", "google-chrome"]),
});
try {
  const [greeting] = await once(createInterface(server.stdout), "line");
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${/http:\S+/.exec(greeting)?.[0]}/bots/`);
  console.log(`The starter, in seconds, on ${cpus().length} × ${cpus()[0]?.model}`);
  for (const language of Object.values(LANGUAGE_NAMES)) {
    await page.getByLabel(language).check();
    for (const boss of BOSSES) console.log(language, boss, (await secondsAgainst(page, boss)).toFixed(1));
  }
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true });
}
