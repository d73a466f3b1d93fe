import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a second build leaves unchanged files alone and drops stale assets", () => {
  const site = mkdtempSync(join(tmpdir(), "sobremesa-site-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const build = () => execFileSync(process.execPath, ["--import", "tsx", "scripts/build-web.ts", site]);
  const headers = join(site, "_headers");
  const stale = join(site, "assets/stale.js");

  build();
  const written = statSync(headers).mtimeMs;
  writeFileSync(stale, "");
  build();

  expect(statSync(headers).mtimeMs).toBe(written);
  expect(readFileSync(join(site, "font-licence.txt"), "utf8")).toContain("SIL OPEN FONT LICENSE");
  expect(existsSync(stale)).toBe(false);
  const named = readFileSync(join(site, "index.html"), "utf8").match(/\/assets\/[^"]+/g);
  expect(named.filter((asset) => !existsSync(join(site, asset)))).toEqual([]);
});
