import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterAll } from "vitest";
import { run } from "../../cli/commands/program.ts";
import { fakeStreams, Session } from "../cli/session.ts";
import { type Files, writeFiles } from "./submissions.ts";

export const ROOT = join(import.meta.dirname, "../..");

/** Runs `sobremesa mark` in this process. What it needs of the build is only copied there from the root. */
export function useMarking() {
  const scratch = mkdtempSync(join(tmpdir(), "sobremesa classe de pràctiques "));
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  const open = (args: string[], { env = process.env, columns = 0, command = "mark" } = {}) => {
    const streams = fakeStreams(columns, 0);
    const stopping = new AbortController();
    const invocation = { ...streams, env, locale: "en-US", dist: ROOT, signal: stopping.signal };
    const status = run([command, ...args], invocation).then((code) => setImmediate(code));
    return new Session(streams, status, () => stopping.abort());
  };
  const folderOf = (files: Files = {}) => {
    const folder = mkdtempSync(join(scratch, "work-"));
    writeFiles(folder, files);
    return folder;
  };
  return { open, folderOf };
}
