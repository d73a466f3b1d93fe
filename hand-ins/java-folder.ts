import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import type { Lang } from "../words/language.ts";
import type { JavaProgram } from "./java-build.ts";
import { findUsed, JAVA, readSource, type StudentSource } from "./java-sources.ts";
import { isWithin } from "./sandbox.ts";

/** No accent bears on what a bot does, so one that is not UTF-8 need not be asked about. */
const FALLBACK_ENCODING = "windows-1252";
const MAX_SOURCE_BYTES = 2 ** 20;

/**
 * A source file on disk, and those that it uses: beside it, or in the folders of the packages that it names.
 * No other folder is searched, since the file may lie in the user's home.
 */
export async function readJavaProgram(file: string, lang: Lang, withheld: string[]): Promise<JavaProgram> {
  const folder = dirname(file);
  const read = async (path: string): Promise<StudentSource> =>
    readSource(
      { path: relative(folder, path).replaceAll(sep, "/"), bytes: await readFile(path) },
      FALLBACK_ENCODING,
    );
  const main = await read(file);
  const inItsPackage = main.package && folder.endsWith(sep + main.package.replaceAll(".", sep));
  const root = inItsPackage ? join(folder, ...main.package.split(".").map(() => "..")) : folder;

  const all = [main];
  const folders = new Set([folder]);
  for (const next of folders) {
    for (const path of await listSources(next))
      if (path !== file && !withheld.some((other) => isWithin(path, other))) all.push(await read(path));
    for (const { qualifiers } of findUsed(main, all, lang)) {
      for (const name of qualifiers) folders.add(join(root, ...name.split(".")));
    }
  }
  const name = mainClassOf(main, basename(file).replace(JAVA, ""));
  return { className: main.package ? `${main.package}.${name}` : name, sources: findUsed(main, all, lang) };
}

/** Not links, which may lead to somebody else's. */
async function listSources(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const paths = entries
    .filter((entry) => entry.isFile() && JAVA.test(entry.name))
    .map(({ name }) => join(folder, name));
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path)).size));
  return paths.filter((_, index) => (sizes[index] as number) <= MAX_SOURCE_BYTES);
}

/** The class that has a `main`, whatever the file has been renamed to. */
function mainClassOf(source: StudentSource, fileName: string): string {
  const classes = source.declarations.filter(({ nested }) => !nested);
  const starting = classes.filter(({ start, end }) =>
    /\bvoid\s+main\s*\(/.test(source.text.slice(start, end)),
  );
  return (starting.find(({ name }) => name === fileName) ?? starting[0] ?? classes[0])?.name ?? "Bot";
}
