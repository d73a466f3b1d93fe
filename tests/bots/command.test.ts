import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useCli } from "../cli/harness.ts";
import { testWith } from "../support/installed.ts";
import { isRunning } from "../support/processes.ts";
import { BOT, botCommand as bot, readPids, scratchFolder } from "./support.ts";

const cli = useCli();
const PATIENT = ["--move-ms", "60000", "--start-ms", "60000"];

const run = (...args: string[]) => cli.open(args, { env: process.env }).end();
const arena = (...args: string[]) => run("arena", "--matches", "2", "--seed", "test", ...PATIENT, ...args);

async function results(...args: string[]) {
  const { status, out, err } = await arena("--json", ...args);
  expect([status, err]).toEqual([0, ""]);
  return JSON.parse(out);
}

test("the table, the cross table, the verdicts and the faults, and the same in a spreadsheet", async () => {
  const csv = join(scratchFolder(), "results.csv");
  const { status, out, err } = await arena("easy", "hard", bot("crash"), "--matches", "6", "--csv", csv);
  expect([status, err]).toEqual([0, expect.stringMatching(/--seed test\n[\s\S]*Played 36 of 36\n$/)]);
  expect(out).toMatch(
    /1 +hard +12 +0 +0 +\d\d\.\d ± \d\.\d +\d+\.\d\d\n +2 +easy +6 +6 +0 .*\n.* 0 +12 +12 +- /,
  );
  expect(out).toMatch(/2 +easy +0\* +- +6\*\n/);
  expect(out).toContain("hard beats easy 6–0: more than luck.");
  expect(out).toMatch(
    /Asked: fire 1\n +Sent: \(nothing\)\n +Expected: one cell.*\n.*\n +first\n +last words/,
  );
  const [heading, easy] = readFileSync(csv, "utf8").split("\r\n");
  expect(heading).toContain("Bot,Wins,Losses,Forfeits,Shots,Standard error,ms a move,");
  expect(easy).toMatch(/^easy,6,6,0,[\d.]+,[\d.]+,[\d.]+,node .* crash,,,0,6$/);
});

test("a seed repeats a run, on however many cores", async () => {
  const timeless = async (...args: string[]) => {
    const { bots, pairs } = await results("easy", bot("plain"), "fácil", ...args);
    return { bots: bots.map((row) => ({ ...row, moveMs: 0 })), pairs };
  };
  const first = await timeless("--jobs", "1");
  expect(first.bots.map(({ name }) => name)).toEqual(["easy", bot("plain"), "easy (2)"]);
  expect(await timeless("--jobs", "3")).toEqual(first);
  expect(await timeless("--seed", "other")).not.toEqual(first);
});

test("a lone bot meets each level, and one that cannot start is given up on", async () => {
  const pids = join(scratchFolder(), "pids");
  const { bots, pairs } = await results(bot("broken", pids), "--matches", "3", "--jobs", "1");
  expect(pairs.map((pair) => pair.bots[1])).toEqual(["easy", "normal", "hard", "admiral", "density"]);
  expect(bots[0]).toMatchObject({ wins: 0, losses: 15, forfeits: 15, shots: null, faults: [{ count: 18 }] });
  expect(readPids(pids)).toHaveLength(6);
});

test("options reach the bots, a switch swallows no bot, and matches are traced and saved", async () => {
  const save = join(scratchFolder(), "lost matches");
  const options = ["--size", "12", "--fleet", "russian", "--no-touching", "--shoot-again"];
  const { out, err } = await arena(
    ...options,
    bot("plain"),
    "normal",
    "--trace",
    "--save",
    save,
    "--lang",
    "ca",
  );
  expect(err).toContain("plain > match 12 apart 4 3 3 2 2 2 1 1 1 1\n");
  expect(out).toContain("per 2–0: pot ser sort.");
  const [file] = readdirSync(save);
  expect((await run("verify", join(save, file))).status).toBe(0);
});

testWith("a bubblewrap that works")("a path with spaces works bare, quoted or escaped", async () => {
  const path = join(scratchFolder(), "my bot.mjs");
  copyFileSync(BOT, path);
  const ways = [path, `node ${path}`, `node "${path}" plain`, `node ${path.replaceAll(" ", "\\ ")}`];
  const { bots } = await results(...ways, "--matches", "1");
  expect(bots.flatMap(({ faults }) => faults)).toEqual([]);
});

test.each([
  [["easy", "no-such-program bot.c"], 'The program "no-such-program" was not found'],
  [["easy", ""], 'The program "" was not found'],
  [["easy", "README.md"], "is a file that cannot be run"],
  [["easy", 'node "bot.mjs'], "never closed"],
  [["easy", "--matches", "0"], "--matches takes a number from 1 to"],
  [["easy", "--size", "3"], "cannot fit"],
  [["easy", "--csv", "/no/such/folder.csv"], "cannot be written"],
])("%j is one error, before any match", async (args, message) => {
  const { status, out, err } = await arena(...args);
  expect([status, out, err.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(message)]]);
});

test.each(["SIGINT", "SIGKILL"])("no process outlives a run that gets %s", async (signal) => {
  const pids = join(scratchFolder(), "pids");
  const session = cli.spawn(["arena", bot("hang", pids), "easy", "--jobs", "1", ...PATIENT]);
  await expect.poll(() => readPids(pids)).toHaveLength(2);
  session.signal(signal);
  if (signal === "SIGINT") {
    expect(await session.status).toBe(130);
    await session.see("these results are partial");
  }
  await expect.poll(() => readPids(pids).filter(isRunning)).toEqual([]);
});

async function tryStarter(language: string) {
  const { status, out } = await run("starter", language, join(scratchFolder(), "Núria's bot"));
  expect(status).toBe(0);
  const { bots } = await results(out.trim(), "easy", "--fleet", "flota", "--salvo");
  expect(bots[0]).toMatchObject({ faults: [], fleetsSunk: 2 });
}

testWith("a JDK")("the Java starter plays", () => tryStarter("java"));
testWith("Python")("the Python starter plays", () => tryStarter("Python"));
test("the JavaScript starter plays", () => tryStarter("js"));

test("a starter's comments follow --lang", async () => {
  const folder = scratchFolder();
  await run("starter", "python", folder, "--lang", "ca");
  expect(readFileSync(join(folder, "bot.py"), "utf8")).toContain("# Un bot d'Enfonsar la flota.");
});

testWith("a JDK")("a file is built once and confined, and one that may not run only forfeits", async () => {
  const folder = scratchFolder();
  const [starter, nosy, broken] = ["Bot.java", "Nosy.java", "Broken.java"].map((name) => join(folder, name));
  await run("starter", "java", folder);
  chmodSync(starter, 0o755);
  writeFileSync(nosy, 'class Nosy { public static void main(String[] args) { System.getenv("HOME"); } }');
  writeFileSync(broken, "class Broken { int x = y; }");
  const { bots } = await results(starter, nosy, broken);
  expect(bots).toMatchObject([
    { wins: 4, faults: [] },
    { faults: [{ cause: expect.stringContaining("Nosy.java:1 uses java.lang.System.getenv") }] },
    { faults: [{ cause: expect.stringContaining("Broken.java:1: cannot find symbol") }] },
  ]);
});

test("with no sandbox a file needs --trust, and a command in quotes runs as typed", async () => {
  const env = { PATH: scratchFolder() };
  const play = (...args: string[]) => cli.open([...args, ...PATIENT], { env }).end();
  const match = ["arena", "easy", "--matches", "1"];
  const refused = {
    status: 1,
    out: "",
    err: expect.stringMatching(/^bot.mjs was not run.*bubblewrap.*--trust/),
  };
  expect(await play(...match, BOT)).toMatchObject(refused);
  expect(await play("bot", BOT, "--quick")).toMatchObject(refused);
  for (const way of [[BOT, "--trust"], [`"${process.execPath}" "${BOT}"`]]) {
    const { out } = await play(...match, "--json", ...way);
    expect(JSON.parse(out).bots[1]).toMatchObject({ faults: [], fleetsSunk: 1 });
  }
});

test("a starter never replaces a student's work", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "Bot.java"), "mine");
  expect(await run("starter", "java", folder)).toMatchObject({
    status: 1,
    err: expect.stringContaining("exists"),
  });
  expect(readFileSync(join(folder, "Bot.java"), "utf8")).toBe("mine");
  expect((await run("starter", "cobol", folder)).err).toContain("Choose java, python or javascript");
});
