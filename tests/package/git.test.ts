// The manual's two commands for a git URL, as a shell runs them.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeFiles } from "../marking/submissions.ts";
import { ROOT } from "../support/runtime.ts";
import { newHome, runIn, usingInstalled } from "./installed.ts";

const NPMS = { 10: "10.9.11", 11: "11.19.1", 12: "12.2.3" };
const NOT_SOURCE = [".git", ".wrangler", "coverage", "dist", "node_modules"];
const [GLOBAL, IN_PROJECT] = readFileSync(join(ROOT, "docs/terminal.md"), "utf8").match(
  /npm install .*git\+URL[^`]*/g,
);

const scratch = mkdtempSync(join(tmpdir(), "sobremesa-git-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

beforeAll(async () => {
  for (const [major, version] of Object.entries(NPMS))
    await runIn(
      scratch,
      "npm",
      "install",
      "--prefix",
      major,
      "--no-audit",
      "--prefer-offline",
      `npm@${version}`,
    );
});

async function commit(repository: string) {
  const git = (...args: string[]) =>
    runIn(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  await git("init", "--quiet");
  await git("add", ".");
  await git("commit", "--quiet", "--no-gpg-sign", "--message", "Test");
}

/** Either command leaves its program in `home`'s `node_modules/.bin` or `bin`. */
async function install(home: string, command: string, major: string, repository: string) {
  // This checkout's tools must not stand in for those that the install lacks.
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const settings = [
    `PATH=${[join(scratch, major, "node_modules/.bin"), ...path].join(delimiter)}`,
    `npm_config_prefix=${home}`,
    "npm_config_prefer_offline=true",
    "npm_config_audit=false",
  ];
  await runIn(home, "env", ...settings, "sh", "-c", command.replace("URL", `'${pathToFileURL(repository)}'`));
}

// A build takes long, so only the npm that is hardest on each command makes the real one.
describe("the real package", () => {
  const [global, project] = [newHome(), newHome()];

  // A repository of its own, so that what is tested is the working tree and not the last commit.
  beforeAll(async () => {
    const repository = join(scratch, "sobremesa");
    cpSync(ROOT, repository, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
    await commit(repository);
    await Promise.all([
      install(global, GLOBAL, "10", repository),
      install(project, IN_PROJECT, "12", repository),
    ]);
  });

  test("is installed globally by npm 10, and plays", async () => {
    const game = usingInstalled(global, "bin").sobremesa("--size", "2", "--fleet", "raft 4 1");
    expect((await game.end("start\na1\na2\nb1\nb2\n")).out).toContain("You win");
  });

  test(
    "is installed in a project by npm 12, which runs no install script, and serves a program that imports it",
    usingInstalled(project).expectImportsToWork,
  );
});

describe("a small package that is built in the same way", () => {
  const repository = join(scratch, "small");

  beforeAll(async () => {
    writeFiles(repository, {
      "package.json": JSON.stringify({
        name: "small",
        version: "1.0.0",
        bin: { small: "dist/main.js" },
        files: ["dist"],
        devDependencies: { tool: "file:tool" },
        scripts: { prepare: "node build.js" },
      }),
      "tool/package.json": "{}",
      "tool/index.js": `module.exports = '#!/usr/bin/env node\\nconsole.log("Built")';`,
      "build.js": `console.log("Building");
        require("fs").mkdirSync("dist", { recursive: true });
        require("fs").writeFileSync("dist/main.js", require("tool"));`,
    });
    await commit(repository);
  });

  describe.each(Object.keys(NPMS))("is installed by npm %s", (major) => {
    const home = newHome();

    test.each([
      ["globally", GLOBAL, "bin/small"],
      ["in a project", IN_PROJECT, "node_modules/.bin/small"],
    ])("%s", async (_, command, program) => {
      await install(home, command, major, repository);
      expect((await runIn(home, join(home, program))).stdout).toBe("Built\n");
    });
  });
});
