import { createHash } from "node:crypto";
import { parse, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const ASSETS = "/assets";

/** A folder with a main.ts is a page, served under the folder's name. Its style.css is linked, if it has one. */
export function pageFolders(): string[] {
  return globSync(["web/*/main.ts", "web/games/*/main.ts"], { cwd: ROOT }).map(posix.dirname).sort();
}

/** A folder of a page with a main.ts of its own takes the page's place at `?start=` and its name. */
export function startFolders(page: string): string[] {
  return globSync(`${page}/*/main.ts`, { cwd: ROOT }).map(posix.dirname).sort();
}

/** The contents of each file under /assets, by its name. */
export type Assets = Map<string, string | Uint8Array>;

/** Adds a file under a name that changes with its contents, so it can be cached for ever. Gives its address. */
export function addAsset(assets: Assets, path: string, contents: string | Uint8Array): string {
  const { name, ext } = parse(path);
  const hashed = `${name}-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}${ext}`;
  assets.set(hashed, contents);
  return `${ASSETS}/${hashed}`;
}
