// Writes the API's description among the site's files: `tsx scripts/build-openapi.ts [FOLDER]`.
// Making it takes several times the CPU that the free plan gives a request.
import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { bundle, FOR_WORKERD } from "./bundle.ts";
import { publish } from "./publish.ts";

const PATH = "/api/openapi.json";
const root = resolve(import.meta.dirname, "..");
const site = resolve(process.argv[2] ?? join(root, "dist/web"));

interface App {
  request(path: string, init: RequestInit, env: object): Promise<Response>;
}

/** The Worker's own routes, loaded in Node. No object is made, so their base class can be empty. */
async function loadApp(): Promise<App> {
  const { code } = await bundle("worker/api/app.ts", { ...FOR_WORKERD, output: { format: "cjs" } });
  const exports = {} as { app: App };
  compileFunction(code, ["exports", "require"])(exports, () => ({ DurableObject: class {} }));
  return exports.app;
}

const answer = await (await loadApp()).request(PATH, {}, {});
if (!answer.ok) throw new Error(`${PATH} answered ${answer.status}`);
await publish(join(site, PATH), await answer.text());
