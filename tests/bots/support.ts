import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quote } from "shlex";
import { onTestFinished } from "vitest";

export const BOT = join(import.meta.dirname, "bot.mjs");

export const botCommand = (...args: string[]) => ["node", BOT, ...args].map(quote).join(" ");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sobremesa bots "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const readPids = (file: string) => readFileSync(file, "utf8").trim().split("\n").map(Number);
