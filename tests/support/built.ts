import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { globSync } from "tinyglobby";

const ROOT = join(import.meta.dirname, "../..");
const CACHE = join(ROOT, "node_modules/.cache/sobremesa");
const NOT_BUILT_FROM = ["{bench,coverage,dist,docs,node_modules,tests}/**", "*.{md,tgz}", "**/*.tsbuildinfo"];

function digestOfSources() {
  const hash = createHash("sha256");
  for (const path of globSync("**", { cwd: ROOT, ignore: NOT_BUILT_FROM }).sort()) {
    hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * The folder that a build script makes of the sources as they stand. Every test file and every run
 * shares it until a source changes, so copy it before you write to it.
 */
export async function built(part: "cli" | "web") {
  const name = `${part}-${digestOfSources()}`;
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;

  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, "draft-"));
  const command = ["--import", "tsx", `scripts/build-${part}.ts`, draft];
  try {
    await promisify(execFile)(process.execPath, command, { cwd: ROOT });
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another test file may have finished the same build first.
    if (!existsSync(folder)) throw error;
  }
  for (const other of readdirSync(CACHE).filter((other) => other.startsWith(part) && other !== name)) {
    rmSync(join(CACHE, other), { recursive: true, force: true });
  }
  return folder;
}
