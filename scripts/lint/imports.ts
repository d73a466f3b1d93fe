// Which way imports run, and that they make no cycle.
import { posix } from "node:path";
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

/** The shapes on the wire, which is all that a client may know of the Worker. */
const CONTRACT = "type worker/api/contract.ts";
/** What speaks of all the games at once. The Worker knows none by name. */
const EVERY_GAME = ["games/registry.ts", "games/contests.ts", "games/verify.ts"];
const PURE = ["words/", "engine/", "games/"];
const ON_NODE = [...PURE, "client/", CONTRACT, "system/", "node:"];
const ANYTHING = [""];

/**
 * What a file may import besides its own folder, by the start of its path; the longest that fits decides.
 * `type` allows types only. Of packages, only those that tie code to a platform need to be listed.
 */
const MAY_IMPORT: Record<string, string[]> = {
  "words/": [],
  "engine/": ["words/"],
  "games/": ["words/", "engine/"],
  "worker/": ["words/", "engine/", ...EVERY_GAME, "cloudflare:", "hono", "@hono/"],
  "client/": [...PURE, CONTRACT],
  "library/": [...PURE, "client/", CONTRACT],
  "bots/": [...PURE, CONTRACT],
  "web/": [...PURE, "client/", CONTRACT, "bots/"],
  "system/": ON_NODE,
  "hand-ins/": ON_NODE,
  "bots/arena/": [...ON_NODE, "hand-ins/", "bots/"],
  "marking/": [...ON_NODE, "hand-ins/"],
  "local-server/": ON_NODE,
  "cli/": [...ON_NODE, "hand-ins/", "bots/", "bots/arena/", "marking/", "local-server/"],
  "scripts/": ANYTHING,
  "bench/": ANYTHING,
  "tests/": ANYTHING,
};

/** Tests and benchmarks use each other's helpers, so there only files must make no cycle. */
const TOOLS = /^(tests|bench)\//;
const OF_A_PLATFORM = /^(node:|cloudflare:|hono(\/|$)|@hono\/)/;

interface Import {
  from: string;
  /** A path from the project's root, or a package of a platform. */
  to: string;
  typesOnly: boolean;
}

/** Takes the text of each file by its path, and says what is wrong. */
export function checkImports(sources: Record<string, string>): string[] {
  const imports = Object.entries(sources).flatMap(([path, text]) => readImports(path, text));
  return [...imports.flatMap(checkDirection), ...findCycles(imports)];
}

function readImports(from: string, text: string): Import[] {
  const imports: Import[] = [];
  const add = (source: ESTree.Expression | null, typesOnly: boolean): void => {
    if (source?.type !== "Literal" || typeof source.value !== "string") return;
    const to = source.value.startsWith(".") ? posix.join(from, "..", source.value) : undefined;
    if (to?.includes("/")) imports.push({ from, to, typesOnly });
    else if (OF_A_PLATFORM.test(source.value)) imports.push({ from, to: source.value, typesOnly });
  };
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => add(source, importKind === "type"),
    ExportNamedDeclaration: ({ source, exportKind }) => add(source, exportKind === "type"),
    ExportAllDeclaration: ({ source, exportKind }) => add(source, exportKind === "type"),
    ImportExpression: ({ source }) => add(source, false),
    TSImportType: ({ source }) => add(source, true),
  }).visit(parseSync(from, text).program);
  return imports;
}

function folderOf(path: string): string | undefined {
  const folders = Object.keys(MAY_IMPORT).filter((folder) => path.startsWith(folder));
  return folders.sort((a, b) => b.length - a.length)[0];
}

function checkDirection({ from, to, typesOnly }: Import): string[] {
  const folder = folderOf(from);
  if (!folder) return [`${from} is in a folder that scripts/lint/imports.ts does not list.`];
  // So `bots/` gives no right to `bots/arena/`.
  const fits = (start: string): boolean =>
    start in MAY_IMPORT ? folderOf(to) === start : to.startsWith(start);
  const allowed = [folder, ...(MAY_IMPORT[folder] as string[])];
  if (allowed.some((start) => fits(typesOnly ? start.replace(/^type /, "") : start))) return [];
  return [`${from} imports ${to}, but ${folder} may import only: ${allowed.join(", ")}.`];
}

/**
 * In every folder, the entries must have an order: each subfolder as a whole, and each file by itself.
 * So an import counts between the two entries at which its paths part.
 */
function findCycles(imports: Import[]): string[] {
  const edges = new Map<string, Map<string, Import>>();
  for (const edge of imports) {
    const [from, to] = [edge.from.split("/"), edge.to.split("/")];
    const depth = TOOLS.test(edge.from) ? undefined : from.findIndex((name, index) => name !== to[index]) + 1;
    const [source, target] = [from.slice(0, depth).join("/"), to.slice(0, depth).join("/")];
    edges.set(source, (edges.get(source) ?? new Map()).set(target, edge));
  }

  const cycles: string[] = [];
  const done = new Set<string>();
  const walk = (entry: string, entries: string[], steps: Import[]): void => {
    const start = entries.indexOf(entry);
    if (start >= 0) {
      const lines = steps.slice(start).map(({ from, to }) => `\n  ${from} imports ${to}`);
      cycles.push(`A cycle: ${[...entries.slice(start), entry].join(" → ")}${lines.join("")}`);
    } else if (!done.has(entry)) {
      for (const [next, step] of edges.get(entry) ?? []) walk(next, [...entries, entry], [...steps, step]);
      done.add(entry);
    }
  };
  for (const entry of edges.keys()) walk(entry, [], []);
  return cycles;
}
