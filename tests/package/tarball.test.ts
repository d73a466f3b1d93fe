import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readCase } from "../cli/harness.ts";
import { PLAIN, project, writeFiles, zip } from "../marking/submissions.ts";
import { testWith } from "../support/installed.ts";
import { ROOT } from "../support/runtime.ts";
import { newHome, runIn, usingInstalled } from "./installed.ts";

const home = newHome();
const { sobremesa, expectImportsToWork } = usingInstalled(home);

beforeAll(async () => {
  await runIn(ROOT, "npm", "pack", "--pack-destination", home);
  const tarball = readdirSync(home).find((name) => name.endsWith(".tgz"));
  await runIn(home, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", `./${tarball}`);
});

test("plays Battleship to its end, logs it in the user's folder and verifies it", async () => {
  const args = ["--size", "2", "--fleet", "raft 4 1"];
  const { status, out, err } = await sobremesa(...args).end("start\na1\na2\nb1\nb2\nrecord won.json\n");
  expect([status, out]).toEqual([0, expect.stringContaining("You win (fleet sunk)")]);
  const [, log] = /^Log: (.*)$/m.exec(err);
  expect(log).toContain(home);
  expect(readFileSync(log, "utf8")).toMatch(/ START [\s\S]* END /);
  expect((await sobremesa("verify", "won.json").end()).out).toContain("Verified");
});

test.each([
  ["set-i-mig-win.txt", "set-i-mig --lang ca --script 10,6,1,5,5", "1\n1\n0\n"],
  ["enchant-es.txt", "enchant --lang es --script fire,agility,lose", "hechizar\n".repeat(3)],
])("prints %s", async (name, line, input) => {
  expect(await sobremesa(...line.split(" ")).end(input)).toMatchObject({ status: 0, out: readCase(name) });
});

test("serves every page with its scripts and headers, and the API", async () => {
  const [origin] = await sobremesa("serve", "--port", "0").see(/http:\S+/);
  for (const path of ["/", "/battleship/", "/set-i-mig/", "/enchant/", "/bots/"]) {
    const page = await fetch(origin + path);
    expect([page.status, page.headers.has("content-security-policy")], path).toEqual([200, true]);
    // The one that boots the page, and in each language the page's own and, for Battleship, the solver's.
    const scripts = (await page.text()).match(/\/assets\/[\w-]+\.js/g);
    expect(scripts, path).toHaveLength(path === "/battleship/" ? 7 : 4);
    for (const script of scripts) {
      expect((await fetch(origin + script)).headers.get("content-type")).toContain("javascript");
    }
  }
  const lost = await fetch(`${origin}/nowhere`);
  expect([lost.status, lost.headers.get("content-type")]).toEqual([404, expect.stringContaining("html")]);
  expect(await (await fetch(`${origin}/api/openapi.json`)).json()).toHaveProperty("openapi");
});

test("a program imports the client and the CPU, with their types", expectImportsToWork);

test("has the workshop's sandbox, and Python with its licence", () => {
  const web = join(home, "node_modules/sobremesa/dist/web");
  expect(readdirSync(join(web, "assets")).filter((name) => /^py.*\.(wasm|zip)$/.test(name))).toHaveLength(2);
  expect(readFileSync(join(web, "bots/sandbox.html"), "utf8")).toContain("default-src 'none'");
  expect(readFileSync(join(web, "notices.txt"), "utf8")).toMatch(
    /^pyodide \d[\s\S]*PYTHON SOFTWARE FOUNDATION/m,
  );
});

test("a starter plays in the arena", async () => {
  const starter = await sobremesa("starter", "javascript", "my bot").end();
  const flags = ["--matches", "2", "--json", "--move-ms", "60000", "--start-ms", "60000"];
  const { out } = await sobremesa("arena", starter.out.trim(), "easy", ...flags).end();
  expect(JSON.parse(out).bots[0]).toMatchObject({
    name: "node 'my bot/bot.mjs'",
    forfeits: 0,
    fleetsSunk: 2,
  });
});

test("ships its licence, and those of what the command and the pages bundle", () => {
  const read = (path: string) => readFileSync(join(home, "node_modules/sobremesa", path), "utf8");
  expect(read("LICENSE")).toContain("the Sobremesa authors");
  expect(read("dist/NOTICES.txt")).toMatch(/^commander \d[\s\S]*TJ Holowaychuk[\s\S]*^hono \d/m);
  expect(read("dist/web/notices.txt")).toMatch(/cliambrown[\s\S]*OPEN FONT LICENSE[\s\S]*^zod \d/m);
});

testWith("a JDK")("a new exercise is written, and gives its own solution full marks", async () => {
  await sobremesa("exercise", "new", "digits").end();
  const { out } = await sobremesa("mark", "digits/solution", "--exercise", "digits", "--json").end();
  expect(JSON.parse(out).students).toMatchObject([{ total: 10, tasks: { sum: 4, main: 6 } }]);
});

testWith("a JDK")("a zipped exercise is marked", async () => {
  writeFiles(home, { "exercise.zip": zip(project(PLAIN)) });
  const { out } = await sobremesa("mark", "exercise.zip", "--json").end();
  expect(JSON.parse(out).students).toMatchObject([{ name: "exercise", total: 10 }]);
});
