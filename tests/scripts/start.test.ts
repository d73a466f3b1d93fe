import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { globSync } from "tinyglobby";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Api } from "../../client/api.ts";
import { type Session, spawnSession } from "../cli/session.ts";
import { writeFiles } from "../marking/submissions.ts";
import { ROOT } from "../support/runtime.ts";

const read = (name: string) => readFileSync(join(ROOT, name), "utf8");
const PATH = `${join(ROOT, "node_modules/.bin")}:${process.env.PATH}`;
const SITE = {
  "404.html": "Lost",
  _headers: read("web/_headers"),
  "bots/index.html": "Workshop",
  "bots/sandbox.html": "Sandbox",
  "index.html": "Home",
};

/** The project around a stand-in for the web app, so that nothing waits for a build. */
function makeCheckout() {
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-start-"));
  const scripts = { ...JSON.parse(read("package.json")).scripts, "build:web": "true" };
  writeFiles(folder, { "package.json": JSON.stringify({ scripts }) });
  writeFiles(join(folder, "dist/web"), SITE);
  cpSync(join(ROOT, "wrangler.toml"), join(folder, "wrangler.toml"));
  for (const name of ["worker", "scripts"]) symlinkSync(join(ROOT, name), join(folder, name));
  return folder;
}

const checkout = makeCheckout();
let wrangler: Session;
let origin: string;

beforeAll(async () => {
  const args = "dev --ip 127.0.0.1 --port 0 --inspector-port 0".split(" ");
  wrangler = spawnSession(join(ROOT, "node_modules/.bin/wrangler"), args, {
    cwd: checkout,
    env: {
      PATH,
      HOME: checkout,
      npm_config_update_notifier: "false",
      CLOUDFLARE_CF_FETCH_ENABLED: "false",
      WRANGLER_HIDE_BANNER: "true",
    },
  });
  [, origin] = await wrangler.see(/Ready on (http:\S+)/);
});

afterAll(async () => {
  wrangler.signal("SIGKILL");
  await wrangler.status;
  rmSync(checkout, { recursive: true, force: true });
});

test("wrangler dev outlives stray POSTs, to whichever page", async () => {
  for (let sent = 0; sent < 100; sent++) {
    const path = ["/", "/bots/", "/nowhere"][sent % 3];
    const answer = await fetch(origin + path, { method: "POST", body: "x".repeat(sent % 10 ? 20 : 200_000) });
    expect([answer.status, await answer.text()]).toEqual([405, ""]);
    expect(await (await fetch(origin)).text()).toBe("Home");
  }
});

test.each([
  ["/", 200, "Home", "default-src 'self'"],
  ["/bots/sandbox", 200, "Sandbox", "sandbox allow-scripts"],
  ["/nowhere", 404, "Lost", "default-src 'self'"],
])("%s is served with its own headers", async (path, status, text, policy) => {
  const page = await fetch(origin + path);
  const [directive] = page.headers.get("content-security-policy").split(";");
  expect([page.status, await page.text(), directive]).toEqual([status, text, policy]);
});

test("an address is put right as on Cloudflare", async () => {
  const page = await fetch(`${origin}/bots?lang=ca`);
  expect([page.url, await page.text()]).toEqual([`${origin}/bots/?lang=ca`, "Workshop"]);
});

test("bodies and sockets reach the API", async () => {
  const { match } = (await new Api(origin, "en").create("battleship")).value;
  const socket = new WebSocket(`${origin}/api/matches/${match.id}/live`, { origin });
  await once(socket, "open");
  socket.terminate();
});

test("the log of all matches is open to this computer alone", async () => {
  const statusWith = async (headers) => (await fetch(`${origin}/api/log`, { headers })).status;
  expect([await statusWith({}), await statusWith({ "x-forwarded-for": "192.0.2.1" })]).toEqual([200, 401]);
});

test("on Cloudflare only the API is a Worker's request, also after wrangler dev has run", () => {
  const { assets, build } = parse(read("wrangler.toml"));
  const folder = makeCheckout();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const site = join(folder, assets.directory);
  writeFiles(site, { "dev/index.html": "Home" });
  execFileSync(build.command, { shell: true, cwd: folder, env: { PATH, WRANGLER_COMMAND: "deploy" } });
  const files = globSync("**", { cwd: site }).map((path) => [path, readFileSync(join(site, path), "utf8")]);
  expect([Object.fromEntries(files), assets.run_worker_first]).toEqual([SITE, ["/api/*"]]);
});
