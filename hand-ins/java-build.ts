// What goes to `java/Compiler.java`, and what its report and `java/Inspection.java`'s come to.
import { posix } from "node:path";
import { CONFINEMENT_WORDS } from "./confinement-words.ts";
import { NotMarked } from "./hand-in.ts";
import type { Source } from "./java-sources.ts";
import { codeOf, outline } from "./java-text.ts";
import type { Jdk, Order } from "./jdk.ts";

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

type Signs = [release: number, sign: RegExp][];

/** What a course teaches that an older JDK lacks, by the release that brought it: on the line of an error… */
const NEWER_SYNTAX: Signs = [
  [25, /\bimport\s+module\s/],
  [22, /[(,\s]_\s*(->|[,):=])/],
  [21, /\bcase\s+(null\b|[A-Z][\w.<>]*(\s+[a-z]\w*\s*(->|:|when\b)|\s*\())|\binstanceof\s+[A-Z][\w.]*\s*\(/],
  [17, /\bsealed\s+(abstract\s+)?(class|interface)\b/],
  [16, /\brecord\s+\w+\s*[(<]|\binstanceof\s+[\w.<>]+\s+[a-z]/],
  [15, /"""/],
  [14, /\b(case\b[^:]*|default\s*)->|(=|\breturn)\s*switch\b/],
];
/** …and in the compiler's message. */
const NEWER_MEMBERS: Signs = [
  [25, /symbol: +(variable|class) IO\n|call to (super|this) must be first/],
  [21, /symbol: +method (clamp|reversed|(add|get|remove)(First|Last))\(.*\n.*\bjava\./],
  [
    17,
    /\bjava\.util\.Random\b.*\bnext(Int|Long|Double)\b|method next(Long|Double) in class java\.util\.Random/,
  ],
  [16, /symbol: +method toList\(.*\n.*\bStream\b/],
  [15, /symbol: +method formatted\(/],
];
const COMPACT_RELEASE = 25;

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
  return lines.flatMap(({ error, source = -1, line = 0 }) => {
    if (error === undefined) return [];
    const { path, text = "" } = program.sources[source] ?? {};
    const needed = releaseNeeded(text, line, error);
    if (needed > jdk.release) throw new NotMarked(words.newer(`${path}:${line}`, needed, jdk.release));
    return [{ path, line, error }];
  });
}

/** 0 if an error shows no sign of a newer Java. */
export function releaseNeeded(text: string, line: number, error: string): number {
  if (outline(text).compact) return COMPACT_RELEASE;
  const at = (whole: string): string => whole.split("\n")[line - 1] ?? "";
  // A text block is a literal, and so is not in the code.
  const code = at(codeOf(text)) + (at(text).match('"""') ?? "");
  const shown = (signs: Signs, where: string): number => signs.find(([, sign]) => sign.test(where))?.[0] ?? 0;
  return Math.max(shown(NEWER_SYNTAX, code), shown(NEWER_MEMBERS, error));
}
