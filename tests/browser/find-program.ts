import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in an environment variable, or else the first of these programs that is on PATH. */
export function findProgram(variable: string, names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}
