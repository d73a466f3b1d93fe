// Windows's shells leave a pattern such as `*/Bot.java` for the program to expand.
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { escapePath, glob } from "tinyglobby";

/** What matches nothing stays as it was typed, as in a shell. */
export async function expandPatterns(typed: string[]): Promise<string[]> {
  return (await Promise.all(typed.map(expand))).flat();
}

async function expand(typed: string): Promise<string[]> {
  if (!/[*?]/.test(typed) || existsSync(typed)) return [typed];
  const path = process.platform === "win32" ? typed.replaceAll("\\", "/") : typed;
  // Brackets are common in the names of downloads, and are no part of a pattern.
  const matches = await glob(path.replace(/[^*?]+/g, escapePath), {
    absolute: isAbsolute(path),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== "win32",
  });
  return matches.length > 0 ? matches.sort() : [typed];
}
