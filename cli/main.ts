#!/usr/bin/env node
import { resolve } from "node:path";
import { run } from "./commands/program.ts";

const interruption = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interruption.abort());

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const status = await run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  // Intl takes a variable that is empty for one that is set, as POSIX does not.
  locale: LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale,
  dist: resolve(import.meta.dirname, ".."),
  signal: interruption.signal,
});

// A socket that is closing to a server long gone must not keep the shell waiting.
process.stdout.write("", () => process.exit(status));
