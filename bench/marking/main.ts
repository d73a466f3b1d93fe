// Times the built `sobremesa mark` on classes of these sizes: `npm run bench:marking -- [SIZE…]`. It needs Linux.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Mark } from "../../marking/mark.ts";
import {
  edited,
  FAULTY,
  PLAIN,
  project,
  TURNS_SUM_UP,
  writeFiles,
  zip,
} from "../../tests/marking/submissions.ts";
import { peakMiB } from "../arena/memory.ts";

const MAIN = resolve(import.meta.dirname, "../../dist/cli/main.js");
const SIZES = [30, 300];
const THIRTY = 30;

/** One of each fault, one that never leaves the bank's loop in any case, and the rest right. */
const faulty = [
  ...Object.values(FAULTY),
  edited(["double total = 0;", "double total = 0; while (total == 0) {}"]),
];
const right = Array.from({ length: THIRTY - faulty.length }, (_, index) =>
  index % 2 ? PLAIN : TURNS_SUM_UP,
);
const sources = [...right, ...faulty];

async function measure(size: number, ...flags: string[]): Promise<{ seconds: number; peak: number }> {
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
  const handedIn = Array.from({ length: size }, (_, index) => sources[index % THIRTY] as string);
  writeFiles(
    folder,
    Object.fromEntries(handedIn.map((source, index) => [`${index}.zip`, zip(project(source))])),
  );
  const reports = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
  const start = performance.now();
  const command = spawn(process.execPath, [MAIN, "mark", "--json", "--reports", reports, ...flags, folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const printed = text(command.stdout);
  const peak = await peakMiB(command.pid as number, printed);
  const seconds = (performance.now() - start) / 1000;
  for (const path of [folder, reports]) rmSync(path, { recursive: true });
  const students: Mark[] = JSON.parse(await printed).students;
  for (const [index, source] of handedIn.entries()) {
    if ((students[index]?.total === 10) !== right.includes(source))
      throw new Error(`${index}.zip was marked wrongly.`);
  }
  return { seconds, peak };
}

const asked = process.argv.slice(2).map(Number);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const rows = [];
for (const size of asked.length > 0 ? asked : SIZES) {
  const [{ seconds, peak }, trusted] = [await measure(size), await measure(size, "--trust")];
  rows.push({
    Submissions: size,
    Seconds: +seconds.toFixed(1),
    "With --trust": +trusted.seconds.toFixed(1),
    Ratio: +(seconds / trusted.seconds).toFixed(2),
    "Peak MiB": Math.round(peak),
  });
}
console.log("The whole command, and the resident memory of it and its JVMs");
console.table(rows);
