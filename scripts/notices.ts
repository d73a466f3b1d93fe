import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "..");
/** The licences of packages that ship without theirs. */
const LICENCES = join(ROOT, "scripts/licences");
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${"-".repeat(80)}\n\n`;

const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();

/** The project's licence, then that of every package that one of these bundled files comes from. */
export function makeNotices(bundled: Iterable<string>): string {
  const folders = [...bundled].flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll("\\", "/"))?.[0] ?? []);
  const packages = new Set([...new Set(folders)].map((folder) => noticeOf(resolve(ROOT, folder))));
  const own = read(ROOT, "LICENSE");
  const data = [
    "battleship-data (MIT), to which the CPU's idea of where people hide is fitted",
    "https://github.com/cliambrown/battleship-data",
    "",
    mitLicence("2021 cliambrown"),
  ].join("\n");
  const heading = `Sobremesa\n\n${own}\n\nIt includes the work of others, under the licences below.`;
  return `${[heading, data, ...[...packages].sort()].join(RULE)}\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && LICENCE_FILE.test(entry.name),
  );
  const texts = files.map((file) => read(folder, file.name));
  const lacking = join(LICENCES, `${name}.txt`);
  if (existsSync(lacking)) texts.push(read(lacking));
  if (texts.length === 0 && license !== "MIT")
    throw new Error(`${name} ships no licence, so it cannot be bundled.`);
  if (texts.length === 0) texts.push(mitLicence(author?.name ?? author ?? `the ${name} authors`));
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

function mitLicence(holder: string): string {
  return read(ROOT, "LICENSE").replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`);
}
