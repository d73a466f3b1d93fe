// As much of Java's syntax as it takes to choose the files for the compiler. It must cope with broken code.

export const COMMENTS_AND_LITERALS =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const NAME = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/gu;
const BRACE_OR_TYPE = new RegExp(
  String.raw`[{}]|\b(?:(?:public|private|protected|static|final|abstract)\s+){0,4}(?:class|interface|enum|record)\s+(${NAME.source})`,
  "gu",
);

export interface Declaration {
  name: string;
  nested: boolean;
  start: number;
  /** Just past its closing brace, if it has one. */
  end?: number;
}

export interface Outline {
  /** Empty for none. */
  package: string;
  declarations: Declaration[];
  /** It has a `main` outside any class, as Java 25 allows. What it declares is then nested in a class with no name. */
  compact: boolean;
  /** Every name in the code. */
  names: Set<string>;
  /** Every start of a dotted name: `a` and `a.b` for `a.b.C` and for `a.b.*`. */
  qualifiers: Set<string>;
}

/** Spaces in place of a text, so that all after it keeps its line and its offset. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

export function codeOf(source: string): string {
  return source.replace(COMMENTS_AND_LITERALS, blank);
}

export function outline(source: string): Outline {
  const code = codeOf(source);
  const compact = isCompact(code);
  const dotted = (code.match(/[\p{L}\p{M}\p{N}_$.]+/gu) ?? []).map((name) => name.split("."));
  return {
    package: /\bpackage\s+([^\s;]+)/.exec(code)?.[1] ?? "",
    declarations: findDeclarations(code).map((found) => (compact ? { ...found, nested: true } : found)),
    compact,
    names: new Set(dotted.flat()),
    qualifiers: new Set(
      dotted.flatMap((parts) => parts.slice(1).map((_, at) => parts.slice(0, at + 1).join("."))),
    ),
  };
}

/** A class that a stray brace closes too early is not. */
function isCompact(code: string): boolean {
  let depth = 0;
  let found = false;
  for (const [token] of code.matchAll(/[{}]|\bvoid\s+main\s*\(/g)) {
    if (token === "{") depth++;
    else if (token !== "}") found ||= depth === 0;
    else if (--depth < 0) return false;
  }
  return found;
}

function findDeclarations(code: string): Declaration[] {
  const found: Declaration[] = [];
  const open: (Declaration | undefined)[] = [];
  let awaitingBody: Declaration | undefined;
  for (const { 0: token, 1: name, index } of code.matchAll(BRACE_OR_TYPE)) {
    if (name) {
      awaitingBody = { name, nested: open.length > 0, start: index };
      found.push(awaitingBody);
    } else if (token === "{") {
      open.push(awaitingBody);
      awaitingBody = undefined;
    } else {
      const closed = open.pop();
      if (closed) closed.end = index + 1;
    }
  }
  return found;
}

/** The texts that stand in quotes. An escape that is no character's number parts one as a line break would. */
export function literals(source: string): string[] {
  const quoted = (source.match(COMMENTS_AND_LITERALS) ?? []).filter((token) => !token.startsWith("/"));
  return quoted.map((token) =>
    token
      .replace(/^("""|["'])([\s\S]*)\1$/, "$2")
      .replace(/\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(["'\\])|.)/gs, (_, hex, octal, itself = "\n") =>
        hex || octal ? String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)) : itself,
      ),
  );
}
