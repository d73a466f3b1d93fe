import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { findHandIns } from "../../hand-ins/reading/class.ts";
import { soughtFor } from "../../marking/hand-in-rules.ts";
import { type Files, writeFiles } from "../marking/submissions.ts";

export const RULES = { package: "cat.itb.*.dam.m03.uf1.iterative.practice", tag: "PracticaIterativa" };
export const packageOf = (user: string) => RULES.package.replace("*", user);
export const source = (user: string, body = "") => `package ${packageOf(user)}; class SetIMig { ${body} }`;

export const project = (user: string): Files => ({
  ".idea/misc.xml": "",
  [`src/${packageOf(user).replaceAll(".", "/")}/SetIMig.java`]: source(user),
});

export function useDownloads() {
  const scratch = mkdtempSync(join(tmpdir(), "sobremesa-hand-ins-"));
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  /** Writes the files in a folder `given`, and gives its path. */
  const folderOf = (files: Files) => {
    const folder = join(mkdtempSync(join(scratch, "work-")), "given");
    writeFiles(folder, files);
    return folder;
  };
  const find = (...paths: string[]) => findHandIns(paths, soughtFor("SetIMig", RULES, "en"));
  return { folderOf, find };
}
