import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");
const pyodide = await loadPyodide({ indexURL: join(root, "node_modules/pyodide") });
const start = pyodide.runPython(`${readFileSync(join(root, "web/bots/sandbox/runner.py"), "utf8")}\nstart`);

/** Gives the program a line at a time, and lists what it has printed after each. */
function run(source: string, lines = ["a", "b"]) {
  const seen = { answers: [], stderr: "", ending: undefined };
  let stdout = "";
  const feed = start(
    `import sys\n${source}`,
    "cannot wait",
    (text) => {
      stdout += text;
    },
    (text) => {
      seen.stderr += text;
    },
    (...ending) => {
      seen.ending = ending;
    },
  );
  for (const line of lines) {
    feed(`${line}\n`);
    seen.answers.push(stdout);
    stdout = "";
  }
  return seen;
}

const SAY = "print(line.strip().upper(), flush=True)";

test.for([
  `for line in sys.stdin: ${SAY}`,
  "while True: print(input().upper())",
  `while line := sys.stdin.readline(): ${SAY}`,
  `for number, line in enumerate(sys.stdin): ${SAY}`,
  `for line in iter(sys.stdin.readline, ""): ${SAY}`,
  `from sys import stdin\nread = stdin.readline\nwhile line := read(): ${SAY}`,
  `lines = (line.strip() for line in sys.stdin)\nwhile line := next(lines): ${SAY}`,
  `while True:\n  for line in input().split(): ${SAY}`,
  `def lines():\n  for line in sys.stdin: yield line\nfor line in lines(): ${SAY}`,
  `def main():\n  global line\n  while True:\n    line = ask()\n    ${SAY}\ndef ask(): return input()\nif __name__ == "__main__": main()`,
  `class Bot:\n  def play(self, times=1):\n    for line in sys.stdin: ${SAY}\n  @staticmethod\n  def main(): Bot().play(times=2)\nBot.main()`,
  `from dataclasses import dataclass\n@dataclass\nclass Bot:\n  size: int = 0\n  def play(self):\n    for line in sys.stdin: ${SAY}\nsys.exit(Bot().play())`,
  `import io\nio.StringIO("x").readline()\nprint(end="")\nfor line in sys.stdin: ${SAY}`,
])("a bot may read so: %j", (source) => {
  expect(run(source)).toEqual({ answers: ["A\n", "B\n"], stderr: "", ending: undefined });
});

test("an answer that is not flushed stays in the program, as in the arena, and a note does not", () => {
  const seen = run('for line in sys.stdin: print("A1"); print("ñ", file=sys.stderr)');
  expect(seen).toMatchObject({ answers: ["", ""], stderr: "ñ\nñ\n" });
});

test.for([
  ["x = (\ny = 2", [1, expect.stringContaining("SyntaxError"), 2]],
  ["if True:\nx = 1", [1, expect.stringContaining("IndentationError"), 3]],
  ["def f():\n  return [][0]\nfor line in sys.stdin: f()", [1, "IndexError: list index out of range", 3]],
  [
    "def f():\n  input()\n  import random\n  random.choice([])\nf()",
    [1, expect.stringContaining("IndexError"), 5],
  ],
  ["def f(): f()\nf()", [1, expect.stringContaining("RecursionError"), 2]],
  ["\nsys.stdin.read()", [1, "RuntimeError: cannot wait", 3]],
  ["class Bot:\n  def __init__(self): input()\nBot()", [1, "RuntimeError: cannot wait", 3]],
  ["sys.exit(3)", [3]],
  ["input()", [0]],
])("%j ends with its status, its error and its line", ([source, ending]) => {
  expect(run(source).ending).toEqual(ending);
});
