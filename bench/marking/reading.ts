// Times the reading of a class's zip, without marking it: `npm run bench:reading -- [SIZE…]`. It needs Linux.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { JAVA } from "../../hand-ins/java-sources.ts";
import { findHandIns } from "../../hand-ins/reading/class.ts";
import { soughtFor } from "../../marking/hand-in-rules.ts";
import { type Files, PLAIN, project, within, zip } from "../../tests/marking/submissions.ts";

const SIZES = [30, 300];
const MIB = 2 ** 20;
const OTHER_EXERCISES = 40;
const GIT_OBJECTS = 100;
const OBJECT_BYTES = 5000;

const many = (count: number, file: (index: number) => [string, string | Buffer]): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));

const term = {
  ...project(PLAIN),
  ...many(OTHER_EXERCISES, (index) => [`src/Other${index}.java`, PLAIN.replace("SetIMig", `Other${index}`)]),
  ...many(GIT_OBJECTS, (index) => [`.git/objects/${index}`, randomBytes(OBJECT_BYTES)]),
};

/** In a process of its own, so that its memory is the reading's alone. */
async function read(path: string): Promise<void> {
  const start = performance.now();
  const { handIns } = await findHandIns([path], soughtFor("SetIMig", {}, "en"));
  for (const { name, read } of handIns) {
    const { files, unread } = await read((file) => JAVA.test(file));
    if (files.length <= OTHER_EXERCISES || unread.length > 0) throw new Error(`${name} was read wrongly.`);
  }
  const seconds = +((performance.now() - start) / 1000).toFixed(1);
  // `resourceUsage` would count the parent's memory too.
  const peak = Math.round(
    Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) / 1024,
  );
  console.log(JSON.stringify({ Students: handIns.length, Seconds: seconds, "Peak MiB": peak }));
}

function measure(sizes: number[]): void {
  const zipped = zip(term);
  const layouts: Record<string, (index: number) => Files> = {
    Moodle: (index) => ({ [`Student ${index}_${index}_assignsubmission_file/M03.zip`]: zipped }),
    Classroom: (index) => ({ [`Task/M03(${index}).zip`]: zipped }),
    "Unzipped projects": (index) => within(`Student ${index}`, term),
  };
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
  const path = join(folder, "class.zip");
  const rows = Object.entries(layouts).flatMap(([layout, filesOf]) =>
    sizes.map((size) => {
      const files = Array.from({ length: size }, (_, index) => Object.entries(filesOf(index))).flat();
      const entries = Object.fromEntries(files.map(([name, data]) => [name, Buffer.from(data)]));
      writeFileSync(path, zipSync(entries, { level: 0 }));
      const printed = execFileSync(process.execPath, [...process.execArgv, import.meta.filename, path]);
      return {
        Layout: layout,
        "Zip MiB": Math.round(statSync(path).size / MIB),
        ...JSON.parse(`${printed}`),
      };
    }),
  );
  rmSync(folder, { recursive: true });
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table(rows);
}

const asked = process.argv.slice(2);
if (asked[0]?.endsWith(".zip")) await read(asked[0]);
else measure(asked.length > 0 ? asked.map(Number) : SIZES);
