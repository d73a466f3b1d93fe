import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readEntrant } from "../../bots/arena/entrants.ts";
import { chooseStart, soughtBots } from "../../bots/arena/hand-in-bots.ts";
import { describeResults, tablesOf } from "../../cli/bots/report.ts";
import { resultsPage } from "../../cli/bots/results-page.ts";
import { Confinement } from "../../hand-ins/confinement.ts";
import { Builder } from "../../hand-ins/programs.ts";
import { findHandIns } from "../../hand-ins/reading/class.ts";
import { expandPatterns } from "../../hand-ins/reading/patterns.ts";
import { scratchFolder } from "./support.ts";

const MAIN = "class A { public static void main(String[] args) {} }";
const FIRING = 'class B { public static void main(String[] args) { f("fire"); } }';

const startOf = (files) =>
  chooseStart(
    Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    "en",
  ).path;

test.each([
  ["src/Flota.java", { "src/Main.java": MAIN, "src/Flota.java": FIRING }],
  ["Main.java", { "Bot.java": 'class Bot { String s = "fire"; }', "Main.java": MAIN }],
  ["src/Bot.java", { "src/Bot.java": MAIN, "src/test/Bot.java": FIRING, "target/bot.jar": "PK" }],
  ["bot.jar", { "bot.jar": "PK", "notes.py": "" }],
  ["bot.py", { "main.py": "print('Hi')", "bot.py": "word == 'fire'" }],
  ["main.py", { "main.py": "from bot import play", "bot.py": "word == 'fire'" }],
  ["index.js", { "index.js": "require('./aim.js')", "aim.js": "word == 'fire'" }],
])("%s starts the bot", (start, files) => {
  expect(startOf(files)).toBe(start);
});

test("of two bots that differ, neither is taken", () => {
  expect(() => startOf({ "v1/bot.py": "'fire' 1", "v2/bot.py": "'fire' 2" })).toThrow("v1/bot.py, v2/bot.py");
  expect(startOf({ "v1/bot.py": "'fire'", "v2/bot.py": "'fire'" })).toBe("v1/bot.py");
});

test("a bot of several loose files is one student's", async () => {
  const folder = scratchFolder();
  const files = { "main.py": "import aim", "aim.py": "import sea; 'fire'", "sea.py": "" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect((await findHandIns([folder], soughtBots("en"))).handIns).toHaveLength(1);
});

test("what Python leaves in a class's folder is no student", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "__pycache__"));
  for (const name of ["anna.py", "pau.py"]) writeFileSync(join(folder, name), "'fire'");
  const { handIns } = await findHandIns([folder], soughtBots("en"));
  expect(handIns.map(({ name }) => name)).toEqual(["anna", "pau"]);
});

describe("thirty bots' results", () => {
  const names = Array.from({ length: 30 }, (_, index) => `Maria del Carme Puigdomènech i Ferrer ${index}`);
  const fault = {
    count: 2,
    cause: "Crashed.",
    asked: "place",
    sent: "<script>",
    expected: "x",
    stderr: "<img>",
  };
  const figures = { wins: 1450, losses: 1450, forfeits: 0, shots: 95.25, shotsError: 10.5, moveMs: 123.4 };
  const results = {
    bots: names.map((name, index) => ({ name, ...figures, faults: index === 0 ? [fault] : [] })),
    pairs: names.flatMap((a, index) =>
      names.slice(index + 1).map((b) => ({ bots: [a, b], wins: [100, 0], significant: true })),
    ),
  };

  test.each(["en", "es", "ca"])("fit 80 columns, with no cell lost: %s", (lang) => {
    const rows = describeResults(results, lang).flatMap((line) => (Array.isArray(line) ? line[0].text : []));
    expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(80);
    expect(rows.join("\n").match(/\d\*/g)).toHaveLength(30 * 29);
  });

  test("give equals one place", () => {
    const bots = [4, 9, 4, 1].map((wins, at) => ({ ...results.bots[at], wins, losses: 10 - wins }));
    const { standings } = tablesOf({ bots, pairs: [] }, "en");
    expect(standings.slice(1).map(([place]) => place)).toEqual(["1", "2=", "2=", "4"]);
  });

  test("are whole on the page, where a bot's words stay text", () => {
    const page = resultsPage({ ...results, absent: [], seed: "s", partial: true }, 100, "en");
    for (const part of [names[29], "&#60;script&#62;", "&#60;img&#62;", "partial"])
      expect(page).toContain(part);
    expect(page).not.toMatch(/<script|<img/);
  });
});

describe("on a stand-in for Windows", () => {
  function onWindows() {
    const { platform } = process;
    Object.defineProperty(process, "platform", { value: "win32" });
    onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
    return scratchFolder();
  }

  test("a pattern with backslashes is expanded, in any case", async () => {
    const folder = join(onWindows(), "class (1)");
    for (const pupil of ["anna", "pau"]) {
      mkdirSync(join(folder, pupil), { recursive: true });
      writeFileSync(join(folder, pupil, "Bot.java"), "");
    }
    expect(await expandPatterns([`${folder}\\*\\*.JAVA`, "none*"])).toEqual([
      join(folder, "anna/Bot.java"),
      join(folder, "pau/Bot.java"),
      "none*",
    ]);
  });

  test("a script is no program, and the Store's alias, which cannot be followed, is one", async () => {
    const PATH = onWindows();
    writeFileSync(join(PATH, "bot.js"), "", { mode: 0o755 });
    symlinkSync(join(PATH, "locked"), join(PATH, "python.exe"));
    const read = (typed: string) => readEntrant(typed, undefined, { PATH }, "en");
    await expect(read(`"${join(PATH, "bot.js")}" --fast`)).rejects.toThrow("cannot be run");
    expect((await read("python bot.py")).argv).toEqual([join(PATH, "python.exe"), "bot.py"]);
  });

  test("bot.js goes to Node, and Python is asked of `py` when `python` only leads to the Store", async () => {
    const PATH = onWindows();
    writeFileSync(join(PATH, "python"), "#!/bin/sh\nexit 49", { mode: 0o755 });
    writeFileSync(join(PATH, "py"), `#!/bin/sh\necho '["/Python/python.exe", "/Python"]'`, { mode: 0o755 });
    const confinement = await Confinement.open({ invocation: { env: { PATH } }, lang: "en", trust: true });
    onTestFinished(() => confinement.close());
    const builder = new Builder(confinement, new AbortController().signal);
    const programOf = async (name: string) => {
      writeFileSync(join(PATH, name), "");
      return basename((await readEntrant(join(PATH, name), builder, { PATH }, "en")).argv[0]);
    };
    expect([await programOf("bot.py"), await programOf("bot.js")]).toEqual([
      "python.exe",
      basename(process.execPath),
    ]);
  });
});
