// What goes to `java/Compiler.java`, and what its report and `java/Inspection.java`'s come to.
import { posix } from "node:path";
import { CONFINEMENT_WORDS } from "./confinement-words.ts";
import { NotMarked } from "./hand-in.ts";
import type { Source } from "./java-sources.ts";
import { outline } from "./java-text.ts";
import type { Jdk, Order } from "./jdk.ts";
import { findNovelty } from "./newer-java.ts";

export interface JavaProgram {
  /** With its package. */
  className: string;
  /** The first holds that class. */
  sources: Source[];
}

export interface CompileError {
  path?: string;
  line: number;
  error: string;
}

/** A line of the report: an error, a member that was refused, or the checked program in Base64. */
export interface BuildLine {
  error?: string;
  source?: number;
  refused?: string;
  file?: string;
  line?: number;
  program?: string;
}

/** For a JVM that does not finish compiling. */
export const COMPILE_MS = 120_000;
const MAX_REFUSED = 3;

export function buildOrders(program: JavaProgram, { confinement }: Jdk): Order[] {
  return [
    ["class", program.className],
    ...program.sources.map((source, index): Order => ["source", fileName(program, index), source.text]),
    ...(confinement.setting.trust ? [["trust", "yes"] as Order] : []),
  ];
}

/** As in a URI. A file that declares no class gives its own name to the one that it stands for. */
function fileName({ className, sources }: JavaProgram, index: number): string {
  const { path, text } = sources[index] as Source;
  const compact = index === 0 && outline(text).compact;
  return encodeURIComponent(compact ? `${className.split(".").at(-1)}.java` : posix.basename(path));
}

/** The hand-in's own path for a file that a class names as its source. */
export function pathOf(program: JavaProgram, file: string): string {
  return (
    program.sources.find((_, index) => fileName(program, index) === encodeURIComponent(file))?.path ?? file
  );
}

/** Gives the errors that are the student's. Throws for code that is refused, or newer than the JDK. */
export function readBuild(lines: BuildLine[], program: JavaProgram, jdk: Jdk): CompileError[] {
  const words = CONFINEMENT_WORDS[jdk.confinement.setting.lang];
  const uses = lines.flatMap(({ refused, file = "", line }) =>
    refused ? [words.uses(pathOf(program, file) + (line ? `:${line}` : ""), refused)] : [],
  );
  if (uses.length > 0) throw new NotMarked(words.refused(uses.slice(0, MAX_REFUSED).join("; ")));
  const errors = lines.flatMap(({ error, source = -1, line = 0 }) =>
    error === undefined ? [] : { path: program.sources[source]?.path, line, error },
  );
  for (const { path, text } of program.sources) {
    const own = errors.filter((error) => error.path === path);
    if (own.length === 0) continue;
    const { release, line } = findNovelty(text, own);
    if (release > jdk.release) throw new NotMarked(words.newer(`${path}:${line}`, release, jdk.release));
  }
  return errors;
}
