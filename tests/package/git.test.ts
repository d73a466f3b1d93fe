import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { ROOT } from "../support/runtime.ts";
import { runIn, useInstalled } from "./installed.ts";

const NOT_SOURCE = [".git", ".wrangler", "coverage", "dist", "node_modules"];

// A repository of its own, so that what is tested is the working tree and not the last commit.
const { expectImportsToWork } = useInstalled(async (home) => {
  const repository = join(home, "repository");
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  const git = (...args: string[]) =>
    runIn(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  await git("init", "--quiet");
  await git("add", ".");
  await git("commit", "--quiet", "--no-gpg-sign", "--message", "Test");
  return `git+${pathToFileURL(repository)}`;
});

test("a program imports the client and the CPU from a git install, with their types", expectImportsToWork);
