import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, stringify } from "smol-toml";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { Api } from "../../client/api.ts";
import { type Session, spawnSession } from "../cli/session.ts";
import { ROOT } from "../support/runtime.ts";

const read = (name: string) => readFileSync(join(ROOT, name), "utf8");
const checkout = mkdtempSync(join(tmpdir(), "sobremesa-start-"));
let wrangler: Session;
let origin: string;

// Wrangler as `npm start` runs it, around a stand-in for the web app, so that nothing waits for a build.
beforeAll(async () => {
  const { build: _build, ...config } = parse(read("wrangler.toml"));
  writeFileSync(join(checkout, "wrangler.toml"), stringify(config));
  cpSync(join(ROOT, "wrangler.dev.toml"), join(checkout, "wrangler.dev.toml"));
  symlinkSync(join(ROOT, "worker"), join(checkout, "worker"));
  mkdirSync(join(checkout, "dist/web"), { recursive: true });
  writeFileSync(join(checkout, "dist/web/index.html"), "<h1>Home</h1>");
  cpSync(join(ROOT, "web/_headers"), join(checkout, "dist/web/_headers"));

  const [, start] = JSON.parse(read("package.json")).scripts.start.split("wrangler ");
  const args = `${start} --ip 127.0.0.1 --port 0 --inspector-port 0`.split(" ");
  wrangler = spawnSession(join(ROOT, "node_modules/.bin/wrangler"), args, {
    cwd: checkout,
    env: {
      PATH: process.env.PATH,
      HOME: checkout,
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

test("it outlives stray POSTs, and its pages keep their headers", async () => {
  for (let sent = 0; sent < 100; sent++) {
    const answer = await fetch(origin, { method: "POST", body: "x".repeat(sent % 10 ? 20 : 200_000) });
    expect([answer.status, await answer.text()]).toEqual([405, ""]);
  }
  const home = await fetch(origin);
  expect(await home.text()).toBe("<h1>Home</h1>");
  expect(home.headers.get("content-security-policy")).toContain("default-src 'self'");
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

test("on Cloudflare, only the API is a Worker's request", () => {
  expect(parse(read("wrangler.toml")).assets.run_worker_first).toEqual(["/api/*"]);
});
