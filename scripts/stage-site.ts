// Copies the built site to where Wrangler reads it. For `wrangler dev` it goes one folder down: see
// worker/api/dev-pages.ts. Wrangler runs this in the project's folder.
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { isDraft, publish } from "./publish.ts";

const BUILT = "dist/web";
const STAGE = ".wrangler/site";
const HEADERS = "_headers";

const folder = process.env.WRANGLER_COMMAND === "dev" ? "dev/" : "";
const filesIn = async (cwd: string): Promise<string[]> =>
  (await glob("**", { cwd })).filter((path) => !isDraft(path) && path !== HEADERS);

const built = await filesIn(BUILT);
for (const path of built) await publish(join(STAGE, folder, path), await readFile(join(BUILT, path)));

// A rule's first line is the path that it covers.
const headers = await readFile(join(BUILT, HEADERS), "utf8");
await publish(join(STAGE, HEADERS), headers.replace(/^\//gm, `/${folder}`));

const current = new Set(built.map((path) => folder + path));
for (const path of await filesIn(STAGE)) if (!current.has(path)) await rm(join(STAGE, path), { force: true });
