import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";

test("a second build leaves unchanged files alone and drops stale assets", () => {
  const site = mkdtempSync(join(tmpdir(), "sobremesa-site-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const headers = join(site, "_headers");
  const stale = join(site, "assets/stale.js");

  cpSync(inject("site"), site, { recursive: true });
  const written = statSync(headers).mtimeMs;
  writeFileSync(stale, "");
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build-web.ts", site]);

  expect(statSync(headers).mtimeMs).toBe(written);
  expect(readFileSync(join(site, "font-licence.txt"), "utf8")).toContain("SIL OPEN FONT LICENSE");
  expect(existsSync(stale)).toBe(false);
  const named = readFileSync(join(site, "index.html"), "utf8").match(/\/assets\/[^"]+/g);
  expect(named.filter((asset) => !existsSync(join(site, asset)))).toEqual([]);
});
