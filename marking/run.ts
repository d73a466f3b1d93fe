import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { Child, type Exit } from "../system/child.ts";
import { QUICK_JVM, type Toolchain } from "./jdk.ts";
import { RUNNING, RUNNING_AGAIN } from "./limits.ts";
import type { Task } from "./scheme.ts";
import type { Program } from "./sources.ts";

/** The limit or the fault that stopped a case. */
export type Stop = "time" | "memory" | "output" | "input" | "cards" | "crash";

/** What a case did, as `java/Trial.java` reports it. */
export interface Observed {
  ending: "returned" | "exit" | "exception" | "signature" | Stop;
  /** The value returned, the exception, or the methods found in place of the one wanted. */
  detail?: string;
  /** The student's file and line. */
  place?: string;
  output: string;
  dealt: number;
  /** A call to the randomizer whose range is not the ten cards. */
  wrongDeal?: string;
}

export interface CompileError {
  /** An index into the program's sources, or -1. */
  source: number;
  line: number;
  error: string;
}

/** Either there are errors, or every case has been observed, in the scheme's order. */
export interface Run {
  errors: CompileError[];
  observed: Observed[];
}

const OUT_OF_MEMORY = 3;
/** On top of the cases' own limits, for a JVM that no longer keeps them. */
const COMPILE_MS = 120_000;
const REMOVAL_RETRIES = 5;

/** One JVM compiles and runs every case. Only a case that cannot be stopped from within costs another. */
export async function runProgram(
  program: Program,
  scheme: Task[],
  toolchain: Toolchain,
  signal: AbortSignal,
): Promise<Run> {
  const folder = await mkdtemp(join(toolchain.folder, "run-"));
  const file = (name: string): string => join(folder, name);
  const cases = scheme.flatMap(({ name, signature, cases }) =>
    cases.map(({ argument, cards, answers }) => [
      name,
      signature,
      argument,
      cards.join(" "),
      answers.join(" "),
    ]),
  );
  const sources = program.sources.map(({ path, text }) => [
    encodeURIComponent(posix.basename(path)),
    Buffer.from(text).toString("base64"),
  ]);
  try {
    await writeFile(file("sources.tsv"), tabbed(sources));
    await writeFile(file("class.txt"), program.className);
    const observed: Observed[] = [];
    while (observed.length < cases.length) {
      const left = cases.slice(observed.length);
      const limits = observed.some(({ ending }) => ending === "time") ? RUNNING_AGAIN : RUNNING;
      await writeFile(file("cases.tsv"), tabbed(left));
      await writeFile(file("report.jsonl"), "");
      signal.throwIfAborted();
      const child = new Child([toolchain.java, ...jvmArguments(limits)], { cwd: folder, env: toolchain.env });
      const { status, error } = await waitFor(child, COMPILE_MS + left.length * limits.wallMs, signal);
      const report = (await readFile(file("report.jsonl"), "utf8"))
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
      const [opening, ...results] = report;
      if (!opening) throw error ?? new Error(child.stderr.trim().split("\n")[0] || `java: ${status}`);
      if (!opening.compiled) return { errors: report, observed: [] };
      const ended = results.filter((result) => result.ending);
      observed.push(...ended);
      if (ended.length < left.length && !results.at(-1)?.leaving) {
        observed.push({ ending: status === OUT_OF_MEMORY ? "memory" : "crash", output: "", dealt: 0 });
      }
    }
    return { errors: [], observed };
  } finally {
    await removeFolder(folder);
  }
}

/** Windows holds a folder for a moment after the process that worked in it has gone. */
export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: REMOVAL_RETRIES });
}

function jvmArguments(limits: typeof RUNNING): string[] {
  return [
    ...QUICK_JVM,
    `-Xmx${limits.memoryMB}m`,
    "-XX:+ExitOnOutOfMemoryError",
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    ...Object.entries(limits).map(([name, value]) => `-Dlimit.${name}=${value}`),
    ...["-cp", "..", "sobremesa.Marker"],
  ];
}

async function waitFor(child: Child, patienceMs: number, signal: AbortSignal): Promise<Exit> {
  const stop = (): Promise<Exit> => child.stop();
  const patience = setTimeout(stop, patienceMs);
  signal.addEventListener("abort", stop);
  child.stdin.end();
  child.stdout.resume();
  const exit = await child.ended;
  clearTimeout(patience);
  signal.removeEventListener("abort", stop);
  signal.throwIfAborted();
  return exit;
}

function tabbed(rows: string[][]): string {
  return rows.map((row) => `${row.join("\t")}\n`).join("");
}
