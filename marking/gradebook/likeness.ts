// Tells hand-ins that are the same but for package, comments, layout and names.
import { createHash } from "node:crypto";
import { COMMENTS_AND_LITERALS } from "../../hand-ins/java-text.ts";

const TOKEN = new RegExp(
  String.raw`${COMMENTS_AND_LITERALS.source}|\d[\w.]*|[\p{L}\p{M}\p{N}_$]+|::|->|\S`,
  "gu",
);
const COMMENT = /^\/[/*]/;
const WORD = /^[\p{L}_$]/u;
const DECLARES_A_TYPE = /^(class|interface|enum|record)$/;
const ENDS_A_TYPE = /^(boolean|byte|char|double|float|int|long|short|var|void|\])$/;
const KEYWORDS = new Set(
  `abstract assert boolean break byte case catch char class continue default do double else enum extends false
  final finally float for if implements instanceof int interface long new null private protected public record
  return short static super switch synchronized this throw throws true try var void volatile while yield`.split(
    /\s+/,
  ),
);

interface Token {
  text: string;
  before: string;
  after: string;
  /** Directly in a class, and not in a method's body or parameters. */
  amongMembers: boolean;
}

/**
 * The same for two programs only if their tokens are, once the names that they chose are numbered in order.
 * Locals are numbered afresh in each method. The library's names stay, since `nextInt` is not `nextLine`.
 */
export function fingerprint(sources: string[]): string {
  const tokens = sources.flatMap(tokenize);
  const members = new Map<string, string>();
  for (const token of tokens.filter(declaresMember))
    if (!members.has(token.text)) members.set(token.text, `member${members.size}`);

  const locals = new Map<string, string>();
  const canonical = tokens.map((token) => {
    const { text, before, after, amongMembers } = token;
    if (amongMembers && /^[;}]$/.test(text)) locals.clear();
    if (!isName(text)) return text;
    const isQualified = before === "." || before === "::";
    const mayBeLocal = !isQualified && after !== "(";
    const isDeclared = followsType(token) || after === "->" || (!members.has(text) && /^\p{Ll}/u.test(text));
    if (mayBeLocal && !declaresMember(token) && isDeclared && !locals.has(text))
      locals.set(text, `local${locals.size}`);
    return (mayBeLocal ? locals.get(text) : undefined) ?? members.get(text) ?? `'${text}`;
  });
  return createHash("sha256").update(JSON.stringify(canonical)).digest("base64");
}

/** The groups of two or more students who have one fingerprint. */
export function groupAlike(students: { name: string; fingerprint?: string }[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const { name, fingerprint } of students) {
    if (fingerprint === undefined) continue;
    if (!groups.has(fingerprint)) groups.set(fingerprint, []);
    groups.get(fingerprint)?.push(name);
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

function tokenize(source: string): Token[] {
  const all = (source.match(TOKEN) ?? []).filter((text) => !COMMENT.test(text));
  let start = 0;
  while (/^(package|import)$/.test(all[start] ?? "")) start = all.indexOf(";", start) + 1 || all.length;
  const texts = all.slice(start);
  // A file that declares no class is all one class's body.
  const open: ("class" | "other")[] = [];
  let awaitsBody = false;
  return texts.map((text, index) => {
    const [before = "", after = ""] = [texts[index - 1], texts[index + 1]];
    awaitsBody ||= DECLARES_A_TYPE.test(text) && isName(after);
    if (text === "(" || text === "{") open.push(text === "{" && awaitsBody ? "class" : "other");
    if (text === ")" || text === "}") open.pop();
    if (text === "{") awaitsBody = false;
    return { text, before, after, amongMembers: !open.includes("other") };
  });
}

function isName(text: string): boolean {
  return WORD.test(text) && !KEYWORDS.has(text);
}

function declaresMember(token: Token): boolean {
  const { text, before, amongMembers } = token;
  // In a method, `>` is more often a comparison than the end of a type.
  return (
    amongMembers && isName(text) && (DECLARES_A_TYPE.test(before) || before === ">" || followsType(token))
  );
}

function followsType({ before, after }: Token): boolean {
  return (isName(before) || ENDS_A_TYPE.test(before)) && /^[=;,:()[]$/.test(after);
}
