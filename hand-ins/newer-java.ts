// Tells code that a newer JDK would compile from code that is wrong. It knows Java 12 to 25.
import { blank, COMMENTS_AND_LITERALS, codeOf, outline } from "./java-text.ts";
import NEWER_MEMBERS from "./newer-members.json" with { type: "json" };

export interface Novelty {
  release: number;
  line: number;
}

type Signs = [release: number, sign: RegExp][];

const TYPE = String.raw`(?:final\s+)?[\p{L}_][\p{L}\d_.]*(?:<[^;:()]*>|\[\])*`;
const pattern = (source: string): RegExp => new RegExp(source, "u");

/** Each change to the grammar, as it shows in code with no comments or literals. */
const SYNTAX: Signs = [
  [25, /\bimport\s+module\s/],
  [22, /[(,\s]_\s*(->|[,):=])/],
  [21, pattern(String.raw`\bcase\s+(null\b|${TYPE}(\s+\p{L}[\p{L}\d_]*\s*(->|:|when\b)|\s*\())`)],
  [21, pattern(String.raw`\binstanceof\s+${TYPE}\s*\(`)],
  [17, /\bsealed\s+(\w+\s+)*(class|interface)\b/],
  [16, pattern(String.raw`\brecord\s+${TYPE}\s*\(|\binstanceof\s+${TYPE}\s+\p{L}`)],
  [14, /\b(case\b[^:;]*|default\s*)(->|,)|([=(,+?>]|\breturn)\s*switch\b/],
];
/** Text blocks and the escape `\s`, as they show in the whole text. */
const IN_LITERALS: Signs = [[15, /"""|(?<!\\)(\\\\)*\\s/]];

/** Each rule that was lifted, and each new overload for an old number of arguments, by the compiler's complaint. */
const COMPLAINTS: Signs = [
  [
    25,
    /call to (super|this) must be first|(calls? to (super|this)\S*|constructor invocation) not allowed here/,
  ],
  [21, /enum switch case label must be the unqualified|is a subtype of pattern type/],
  [21, /RandomGenerator cannot be converted to java\.util\.Random/],
  [19, /Duration cannot be converted to long|(Executor\w*|Pool) cannot be converted to \S*AutoCloseable/],
  [17, /package java\.util\.random does not exist/],
  [
    16,
    /static declarations? (not allowed )?in inner class|enum types must not be local|interface not allowed here/,
  ],
  [16, /enum declarations allowed only in static|illegal generic type for instanceof/],
];
const COMPACT_RELEASE = 25;

const MISSING = /\bsymbol: +(?:static|variable|class|method) (?:<.*>)?(\w+)/;
const MISCALLED = [
  /no suitable \w+ found for (\w+)\((.*)\)/,
  /(?:method|constructor) (\w+) in .* cannot be applied.*\n.*\n\s*found: +(.*)/,
];

/** The newest feature that a file with these errors shows. An old compiler may stumble lines after new syntax. */
export function findNovelty(text: string, errors: { line: number; error: string }[]): Novelty {
  const code = codeOf(text);
  const uncommented = text.replace(COMMENTS_AND_LITERALS, (one) => (one.startsWith("/") ? blank(one) : one));
  const inErrors = errors.flatMap(({ line, error }) =>
    [releaseOfMember(error, code), ...findSigns(COMPLAINTS, error).map(({ release }) => release)].map(
      (release) => ({ release, line }),
    ),
  );
  return [
    { release: outline(text).compact ? COMPACT_RELEASE : 0, line: errors[0]?.line ?? 1 },
    ...findSigns(SYNTAX, code),
    ...findSigns(IN_LITERALS, uncommented),
    ...inErrors,
  ].reduce((newest, one) => (one.release > newest.release ? one : newest));
}

function findSigns(signs: Signs, text: string): Novelty[] {
  return signs.flatMap(([release, sign]) => {
    const at = text.search(sign);
    return at < 0 ? [] : { release, line: text.slice(0, at + 1).split("\n").length };
  });
}

/** When the JDK got the class, member or overload that the compiler misses. 0 if it never did. */
function releaseOfMember(error: string, code: string): number {
  const missing = MISSING.exec(error)?.[1];
  const [, called, given = ""] = MISCALLED.map((form) => form.exec(error)).find(Boolean) ?? [];
  const count = given === "no arguments" ? 0 : given.replace(/<.*?>/g, "").split(",").length;
  const isMeant = (member: string): boolean =>
    missing ? member.split("/")[0] === missing : member === `${called}/${count}`;
  const named = new Set(`${error} ${code.match(/\b(import\s+static|extends)\s+[\w.]+/g)}`.split(/\W+/));
  const found = (NEWER_MEMBERS as [release: number, type: string, members: string][]).findLast(
    ([, type, members]) =>
      members === "*" ? type === missing : named.has(type) && members.split(" ").some(isMeant),
  );
  return found?.[0] ?? 0;
}
