// Checks the imports of the whole project: `tsx scripts/lint/main.ts`.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { checkImports } from "./imports.ts";

const paths = globSync("*/**/*.ts", { ignore: ["node_modules", "dist", "coverage"] }).sort();
const faults = checkImports(Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")])));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
