import { execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { zipSync } from "fflate";
import { quote } from "shlex";
import { afterAll, describe, expect, test } from "vitest";
import which from "which";
import { gatherField } from "../../bots/arena/field.ts";
import { Confinement } from "../../hand-ins/confinement.ts";
import { NotMarked } from "../../hand-ins/hand-in.ts";
import { Builder } from "../../hand-ins/programs.ts";
import { testWith } from "../support/installed.ts";
import { NEVER, settingOf, useComputer } from "./support.ts";

const testWithSandbox = testWith("a bubblewrap that works");
const computer = useComputer();
const teachers = computer.folderOf({ "marks.csv": "kept" });
const MARKS = join(teachers, "marks.csv");
const TEACHER = { ...process.env, SECRET: "teacher's" };

function useBuilder(setting) {
  let opened: Promise<{ confinement: Confinement; builder: Builder }>;
  afterAll(async () => (await opened)?.confinement.close());
  return async () => {
    opened ??= Confinement.open(setting()).then((confinement) => ({
      confinement,
      builder: new Builder(confinement, NEVER),
    }));
    return (await opened).builder;
  };
}

async function outputOf(builder, path: string, surroundings?) {
  const { argv, cwd, env } = await (await builder()).build(path, surroundings);
  const running = promisify(execFile)(argv[0], argv.slice(1), { cwd, env });
  running.child.stdin.end();
  const { stdout, stderr } = await running.catch((failure) => failure);
  return (stdout + stderr).trim();
}

const refusalOf = async (builder, path: string, surroundings?) =>
  (await builder()).build(path, surroundings).catch((error) => error);

/** With a file of its own, a hidden one, and a link to the teacher's. */
function botFolder(files) {
  const folder = computer.folderOf({ "data/book.txt": "own", ".env": "hidden", ...files });
  symlinkSync(MARKS, join(folder, "link.csv"));
  symlinkSync(MARKS, join(folder, "data/link.csv"));
  return folder;
}

const UNREADABLE = [MARKS, ".env", "link.csv", "data/link.csv"];

/** Prints what it managed. */
const tries = async () => `import fs from "node:fs"; import net from "node:net"; import os from "node:os";
  const done = [];
  const attempt = (what, act) => { try { act(); done.push(what); } catch {} };
  for (const path of ${JSON.stringify(["data/book.txt", ...UNREADABLE])}) attempt("read " + path, () => fs.readFileSync(path));
  for (const path of ${JSON.stringify([join(teachers, "new"), "new", "data/new"])}) attempt("write " + path, () => fs.writeFileSync(path, ""));
  attempt("write scratch", () => fs.writeFileSync(os.tmpdir() + "/notes", ""));
  if (process.env.SECRET) done.push("environment");
  net.connect(${await computer.port}, "127.0.0.1").on("connect", () => done.push("network")).on("error", () => {})
    .on("close", () => console.log(done.join("; ")));`;

async function expectConfined(builder) {
  const folder = botFolder({ "bot.mjs": await tries() });
  expect(await outputOf(builder, join(folder, "bot.mjs"))).toBe("read data/book.txt; write scratch");
  expect([readdirSync(teachers), existsSync(join(folder, "new")), computer.callers]).toEqual([
    ["marks.csv"],
    false,
    0,
  ]);
}

describe("with bubblewrap", () => {
  const builder = useBuilder(() => settingOf(TEACHER));

  testWithSandbox("a program reads the files beside it and writes to scratch, and nothing else", () =>
    expectConfined(builder),
  );

  testWithSandbox("an executable runs from a hand-in's files, in the folder that it is given", async () => {
    const script = `#!/bin/sh\ncat book.txt; cat ${quote(MARKS)} 2>/dev/null`;
    const files = Object.entries({ "bin/bot": script, "book.txt": "own" });
    const folder = await (await builder()).unpack(
      files.map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    );
    expect(await outputOf(builder, join(folder, "bin/bot"), { folder })).toBe("own");
  });

  testWith("a bubblewrap that works", "Python")("Python imports the module beside it", async () => {
    const bot = `import os, random, helper\nprint(helper.NAME, os.path.exists(${JSON.stringify(MARKS)}))`;
    const folder = botFolder({ "bot.py": bot, "helper.py": 'NAME = "Núria"' });
    expect(await outputOf(builder, join(folder, "bot.py"))).toBe("Núria False");
  });

  testWithSandbox("a command's other bots and its results are none of its files", async () => {
    const paths = ["book.txt", "table.csv", "pau.mjs", "pol/bot.mjs", "class.zip", "mine.py"];
    const folder = computer.folderOf({
      ...Object.fromEntries(paths.map((path) => [path, ""])),
      "anna.cjs": `console.log(...${JSON.stringify(paths)}.filter(require("fs").existsSync))`,
    });
    const [anna, table, ...others] = ["anna.cjs", ...paths.slice(1)].map((path) => join(folder, path));
    const typed = [anna, ...others.with(-1, `node ${quote(others.at(-1))} --fast`)];
    const gathering = { builder: await builder(), env: process.env, lang: "en", signal: NEVER };
    const { entrants } = await gatherField(typed, { ...gathering, results: [table], found() {}, built() {} });
    const { argv, cwd, env } = entrants[0];
    expect(`${spawnSync(argv[0], argv.slice(1), { cwd, env }).stdout}`).toBe("book.txt\n");
  });

  // Each only reserves what it asks for, and touches none of it.
  testWith("a bubblewrap that works", "Python")("a script has only so much memory and disk", async () => {
    const folder = computer.folderOf({
      "bot.py": `import os
for take in (lambda: bytes(250 << 20), lambda: bytes(410 << 20), lambda: open(os.environ["TMPDIR"] + "/log", "w").truncate(65 << 20)):
  try: take(); print("had")
  except (MemoryError, OSError): print("refused")`,
      "bot.cjs": `for (const size of [250, 1010]) try { new ArrayBuffer(size << 20); console.log("had"); } catch { console.log("refused"); }
        console.log(require("v8").getHeapStatistics().heap_size_limit < 2 ** 29);`,
    });
    expect(await outputOf(builder, join(folder, "bot.py"))).toBe("had\nrefused\nrefused");
    expect(await outputOf(builder, join(folder, "bot.cjs"))).toBe("had\nrefused\ntrue");
  });

  const expectUncompiled = async (files, place: string) => {
    const error = await refusalOf(builder, join(computer.folderOf(files), Object.keys(files)[0]));
    expect(error).not.toBeInstanceOf(NotMarked);
    expect(error.message).toContain(`Does not compile: ${place}`);
  };

  testWith("a bubblewrap that works", "Python")(
    "Python's syntax is checked, in what it imports too",
    async () => {
      await expectUncompiled({ "bot.py": "if True:\nprint()" }, "bot.py:2: IndentationError");
      await expectUncompiled({ "bot.py": "import aim", "aim.py": "\n\ndef f(:" }, "aim.py:3: SyntaxError");
      const folder = computer.folderOf({ "bot.py": "\ufeffprint(1)", "json.py": "print(2)", "old.py": "(" });
      expect(await outputOf(builder, join(folder, "bot.py"))).toBe("1");
    },
  );

  testWithSandbox("so is JavaScript's, of either type", async () => {
    await expectUncompiled({ "bot.js": 'import "fs";\nlet x = ;' }, "bot.js:2: SyntaxError");
    await expectUncompiled({ "bot.cjs": 'require("./lib/aim")', "lib/aim.js": "\n\n)" }, "lib/aim.js:3: Syn");
    const bot = '\ufeff// import "./old.js"\nimport "fs"; console.log(await 1)';
    const folder = computer.folderOf({ "bot.js": bot, "old.js": "(" });
    expect(await outputOf(builder, join(folder, "bot.js"))).toBe("1");
  });
});

describe("on a stand-in for macOS", () => {
  const standIn = [
    process.execPath,
    join(import.meta.dirname, "sandbox-exec.mjs"),
    which.sync("bwrap", { nothrow: true }) ?? "",
  ];
  const script = `#!/bin/sh\nexec ${standIn.map(quote).join(" ")} "$@"`;
  const builder = useBuilder(() =>
    settingOf({ ...TEACHER, PATH: computer.pathWith({ "sandbox-exec": script }) }),
  );
  testWithSandbox("the profile allows the same, and no more", () => expectConfined(builder));
});

test.each([
  ["none is installed", {}, "cannot confine it. That takes bubblewrap"],
  [
    "it is refused its namespaces",
    { bwrap: "#!/bin/sh\necho 'bwrap: Permission denied' >&2; exit 1" },
    "(bwrap: Permission denied)",
  ],
  [
    "it confines nothing",
    { bwrap: '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; exec "$@"' },
    "cannot confine it",
  ],
])(
  "without a sandbox (%s) a script is not run, and the message names the means and --trust",
  async (_, scripts, said) => {
    const confinement = await Confinement.open(settingOf({ PATH: computer.pathWith(scripts) }));
    const error = await refusalOf(
      () => new Builder(confinement, NEVER),
      join(computer.folderOf({ "bot.py": "" }), "bot.py"),
    );
    await confinement.close();
    expect(error).toBeInstanceOf(NotMarked);
    for (const part of ["bot.py was not run", said, "--trust"]) expect(error.message).toContain(part);
  },
);

describe("with --trust", () => {
  const builder = useBuilder(() => settingOf({ ...TEACHER, PATH: computer.pathWith() }, true));
  test("it runs with the user's rights, sandbox or none", async () => {
    const bot = `console.log(process.env.SECRET, require("fs").readFileSync(${JSON.stringify(MARKS)}, "utf8"))`;
    expect(await outputOf(builder, join(computer.folderOf({ "bot.cjs": bot }), "bot.cjs"))).toBe(
      "teacher's kept",
    );
  });
});

describe("Java, on a stand-in for Windows", () => {
  const test = testWith("a JDK");
  const builder = useBuilder(() => settingOf({ ...TEACHER, PATH: computer.pathWith() }));

  test("a package of several files is built with no processor, and reads its own files in each usual way", async () => {
    const folder = botFolder({
      "src/núria/Renamed.java": `package núria; import tools.Files2;
        class Bot { void main() throws Exception {
          for (String path : new String[] {"data/book.txt", "../marks.csv", ${UNREADABLE.map((path) => JSON.stringify(path))}})
            System.out.println(Files2.read(path));
          System.out.println(new String(getClass().getResourceAsStream("/names.txt").readAllBytes()));
          Helper.fail(); } }`,
      "src/núria/Helper.java": "package núria;\nclass Helper { static void fail() { throw new Error(); } }",
      "src/núria/Unfinished.java": "package núria; class Unfinished {",
      "src/names.txt": "resource",
      "src/META-INF/services/javax.annotation.processing.Processor": "missing.Processor",
      "src/tools/Files2.java": `package tools; import java.io.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.Callable;
        public class Files2 { public static String read(String path) {
          java.util.function.Function<String, File> make = File::new;
          String all = "";
          for (Callable<String> way : List.<Callable<String>>of(
              () -> new Scanner(new File(path.isEmpty() ? "" : path)).next(), () -> new Scanner(make.apply(path)).next(),
              () -> new BufferedReader(new FileReader(path)).readLine(), () -> new String(new FileInputStream(path).readAllBytes()),
              () -> Files.readString(Path.of(path)), () -> Files.readAllLines(Paths.get(path)).get(0)))
            try { all += way.call(); } catch (SecurityException e) { all += "-"; } catch (Exception e) { all += e; }
          return all; } }`,
    });
    expect((await outputOf(builder, join(folder, "src/núria/Renamed.java"), { folder })).split("\n")).toEqual(
      [
        "own".repeat(6),
        ...Array(5).fill("------"),
        "resource",
        'Exception in thread "main" java.lang.Error',
        "\tat núria.Helper.fail(Helper.java:2)",
        "\tat núria.Bot.main(Renamed.java:6)",
      ],
    );
  });

  test("it has only so much memory, and can neither read a rival nor be compiled with one", async () => {
    const folder = computer.folderOf({
      "Anna.java": `class Anna { public static void main(String[] args) {
        System.out.println(Runtime.getRuntime().maxMemory() <= 256 << 20);
        for (String path : new String[] {"Anna.java", "none.txt", "Pau.java", "pol/Bot.java"})
          try { System.out.println(new java.io.File(path).exists()); } catch (SecurityException e) { System.out.println("-"); } } }`,
      "Copy.java": "class Copy { public static void main(String[] args) { Pau.main(args); } }",
      "Pau.java": "class Pau { public static void main(String[] args) {} }",
      "pol/Bot.java": "",
    });
    const rivals = ["Anna.java", "Copy.java", "Pau.java", "pol/Bot.java"].map((path) => join(folder, path));
    expect(await outputOf(builder, rivals[0], { withheld: rivals })).toBe("true\ntrue\nfalse\n-\n-");
    expect((await refusalOf(builder, rivals[1], { withheld: rivals })).message).toContain(
      "Copy.java:1: cannot find symbol",
    );
  });

  test("one that would change a file is refused, and one that does not compile is at fault", async () => {
    const folder = computer.folderOf({
      "Bot.java": `class Bot { public static void main(String[] args) throws Exception {
        new java.io.File("a").delete();
        new sobremesa.OwnFiles.OwnFile("a").getParentFile();
        new java.io.FileWriter("a"); } }`,
      "Broken.java": "class Broken {\n int x = y; }",
    });
    const [refused, broken] = await Promise.all(
      ["Bot.java", "Broken.java"].map((name) => refusalOf(builder, join(folder, name))),
    );
    expect(refused).toBeInstanceOf(NotMarked);
    expect(refused.message).toMatch(
      /^Bot.java:2 uses java.io.File.delete\(\); Bot.java:3 .*getParentFile.*4 uses new java.io.FileWriter/,
    );
    expect(broken).not.toBeInstanceOf(NotMarked);
    expect(broken.message).toMatch(/^Does not compile: Broken.java:2: cannot find symbol/);
  });

  test("a jar is checked as sources are, and one for a newer Java says so", async () => {
    const folder = computer.folderOf({
      "Good.java": 'class Good { public static void main(String[] a) { System.out.print("ok"); } }',
      "Bad.java": 'class Bad { public static void main(String[] a) { System.getenv("SECRET"); } }',
    });
    spawnSync("javac", ["-J-XX:TieredStopAtLevel=1", "Good.java", "Bad.java"], { cwd: folder });
    const [good, bad] = ["Good.class", "Bad.class"].map((name) => readFileSync(join(folder, name)));
    const jarOf = (main: string, classes = { "Good.class": good, "Bad.class": bad }) => {
      const jar = zipSync({ ...classes, "META-INF/MANIFEST.MF": Buffer.from(`Main-Class: ${main}\n`) });
      return join(computer.folderOf({ "bot.jar": jar }), "bot.jar");
    };
    expect(await outputOf(builder, jarOf("Good"))).toBe("ok");
    expect((await refusalOf(builder, jarOf("Bad"))).message).toContain(
      "Bad.java:1 uses java.lang.System.getenv(String)",
    );
    expect((await refusalOf(builder, jarOf("Missing"))).message).toBe("bot.jar has no main class to start.");
    good.writeUInt16BE(44 + 99, 6);
    expect((await refusalOf(builder, jarOf("Good"))).message).toContain("bot.jar is written for Java 99");
  });
});
