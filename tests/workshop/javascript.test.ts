import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { decodeSource, fileNameOf, languageOf } from "../../web/bots/languages.ts";
import { LOADER, withoutImports } from "../../web/bots/sandbox/imports.ts";
import { NodeStandIn } from "../../web/bots/sandbox/node.ts";

const AsyncFunction = (async () => {}).constructor;

async function run(source: string) {
  let printed = "";
  const node = new NodeStandIn({
    stdout: (text) => {
      printed += text;
    },
    stderr() {},
    exit() {},
  });
  const load = (name) => node.module(name);
  const program = AsyncFunction(LOADER, "require", "process", "console", withoutImports(source));
  program(load, load, node.process, node.console);
  for (const input of ["a\nb\n", "c\n"]) {
    node.feed(input);
    await nextTurn();
  }
  return printed;
}

test.for([
  'import { createInterface as open } from "node:readline"; open({}).on("line", (line) => console.log(line));',
  'import readline from "readline"\nfor await (const line of readline.createInterface({})) console.log(line)',
  'import * as rl from "readline/promises"; const lines = rl.createInterface({})[Symbol.asyncIterator](); for (;;) console.log((await lines.next()).value);',
  'require("readline").createInterface({}).on("close", process.exit).on("line", console.log);',
  'import { stdin, stdout } from "node:process"; stdin.setEncoding("utf8").on("data", (text) => stdout.write(text));',
])("a bot may read so: %j", async (source) => {
  expect(await run(source)).toBe("a\nb\nc\n");
});

test("a table is printed a row to a line", async () => {
  expect(await run('console.log("sea", [[".", "x"], [1, 2]], { at: new Set([3]) })')).toBe(
    "sea [['.', 'x'],\n [1, 2]] { at: [3] }\n",
  );
});

test("an import of several lines leaves the rest on their own lines", () => {
  expect(withoutImports('import {\n  a,\n} from "b";\nhere').split("\n")[3]).toBe("here");
});

test.for([
  ['import "readline";', "bot.mjs"],
  ["// no require() here", "bot.mjs"],
  ['const readline = require("readline");', "bot.cjs"],
])("%j downloads as %s", ([source, name]) => {
  expect(fileNameOf({ language: "javascript", source })).toBe(name);
});

test("a file's name gives its language", () => {
  const names = ["bot (1).MJS", "bot.js", "bot.py.txt", "Bot.java", "bot.json"];
  expect(names.map(languageOf)).toEqual(["javascript", "javascript", "python", undefined, undefined]);
});

test.for([
  Buffer.from("\uFEFF# Núria\r\nx\r\n"),
  Buffer.from("\uFEFF# Núria\r\nx\r\n", "utf16le"),
  Buffer.from("\uFEFF# Núria\nx\n", "utf16le").swap16(),
  Buffer.from("# Núria\rx\r", "latin1"),
])("a file opens however it was saved, %#", (bytes) => {
  expect(decodeSource(bytes)).toBe("# Núria\nx\n");
});

test("a file that is not text does not open", () => {
  expect(decodeSource(Buffer.from([80, 75, 3, 4, 0, 0]))).toBeUndefined();
});
