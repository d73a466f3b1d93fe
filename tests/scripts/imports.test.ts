import { expect, test } from "vitest";
import { checkImports } from "../../scripts/lint/imports.ts";

test.each([
  ["words/a.ts", 'import { b } from "../engine/b.ts";'],
  ["engine/a.ts", 'import type { B } from "../games/b.ts";'],
  ["engine/a.ts", 'export * from "../games/b.ts";'],
  ["engine/a.ts", 'export { b } from "../games/b.ts";'],
  ["engine/a.ts", 'const b = await import("../games/b.ts");'],
  ["engine/a.ts", 'type B = import("../games/b.ts").B;'],
  ["games/a.ts", 'import "node:fs";'],
  ["games/a.ts", 'import { Hono } from "hono";'],
  ["worker/a.ts", 'import "../games/battleship/index.ts";'],
  ["web/a.ts", 'import { b } from "../worker/api/contract.ts";'],
  ["web/a.ts", 'import type { B } from "../worker/api/app.ts";'],
  ["web/a.ts", 'import "../bots/arena/lanes.ts";'],
  ["bots/a.ts", 'import "node:child_process";'],
  ["bots/a.ts", 'import type { B } from "./arena/b.ts";'],
  ["marking/a.ts", 'import "../cli/shell/b.ts";'],
  ["hand-ins/a.ts", 'import "../marking/b.ts";'],
  ["cli/a.ts", 'import "../tests/support/b.ts";'],
])("%s may not say: %s", (path, text) => {
  expect(checkImports({ [path]: text })).toEqual([expect.stringContaining("may import only")]);
});

test.each([
  ["games/battleship/a.ts", 'import "../../engine/b.ts"; import "zod";'],
  ["games/a.ts", `// import "node:fs";\nconst text = 'import "node:fs";';`],
  ["worker/a.ts", 'import "../games/registry.ts"; import "../package.json"; import "hono/cors";'],
  ["web/a.ts", 'import type { B } from "../worker/api/contract.ts"; import "../bots/referee.ts";'],
  ["bots/arena/a.ts", 'import "../referee.ts"; import "../../hand-ins/b.ts"; import "node:fs";'],
])("%s may say: %s", (path, text) => {
  expect(checkImports({ [path]: text })).toEqual([]);
});

test("a new folder must be given its place", () => {
  expect(checkImports({ "new/a.ts": 'import "../cli/b.ts";' })).toEqual([
    expect.stringContaining("does not list"),
  ]);
});

test("folders make a cycle though their files do not, at any depth and by types alone", () => {
  const sources = {
    "cli/games/one/a.ts": 'import "../two/deep/b.ts";',
    "cli/games/two/c.ts": 'import type { D } from "../one/d.ts";',
  };
  expect(checkImports(sources)).toEqual([
    `A cycle: cli/games/one → cli/games/two → cli/games/one
  cli/games/one/a.ts imports cli/games/two/deep/b.ts
  cli/games/two/c.ts imports cli/games/one/d.ts`,
  ]);
});

test("files make a cycle, with each other or with a folder beside them", () => {
  const ring = { "cli/a.ts": 'import "./b.ts";', "cli/b.ts": 'import "./a.ts";' };
  expect(checkImports(ring)).toEqual([expect.stringContaining("cli/a.ts → cli/b.ts → cli/a.ts")]);
  const through = { "cli/a.ts": 'import "./in/b.ts";', "cli/in/c.ts": 'import "../a.ts";' };
  expect(checkImports(through)).toEqual([expect.stringContaining("cli/a.ts → cli/in → cli/a.ts")]);
});

test("a folder may stand between two files beside it", () => {
  expect(checkImports({ "cli/a.ts": 'import "./in/b.ts";', "cli/in/b.ts": 'import "../c.ts";' })).toEqual([]);
});

test("tests and benchmarks may use each other's files, but not in a ring", () => {
  const test = { "tests/a.ts": 'import "../bench/b.ts";' };
  expect(checkImports({ ...test, "bench/b.ts": 'import "../tests/c.ts";' })).toEqual([]);
  expect(checkImports({ ...test, "bench/b.ts": 'import "../tests/a.ts";' })).toEqual([
    expect.stringContaining("tests/a.ts → bench/b.ts → tests/a.ts"),
  ]);
});
