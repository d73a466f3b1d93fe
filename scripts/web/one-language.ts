import type { Plugin } from "rolldown";
import { type ESTree, parseSync, Visitor } from "rolldown/utils";
import { LANGS, type Lang } from "../../words/language.ts";

const HELPER = "\0one-language";

interface Cut {
  start: number;
  end: number;
  replacement: string;
}

/**
 * Drops the words that a page will never show. In a literal `{ en, es, ca }`, the page's language
 * stands in for all three. A module that names `LANGS` works with them all, and is left whole.
 */
export function oneLanguage(lang: Lang): Plugin {
  return {
    name: "one-language",
    resolveId: { filter: { id: RegExp(HELPER) }, handler: () => HELPER },
    load: {
      filter: { id: RegExp(HELPER) },
      handler: () => `export const inEveryLanguage = (text) => ({ ${LANGS.map((key) => `${key}: text`)} });`,
    },
    transform: {
      filter: { id: /\.ts$/, code: { include: /\bca\b/, exclude: /\bLANGS\b/ } },
      handler: (code, id) =>
        `import { inEveryLanguage } from ${JSON.stringify(HELPER)};${keepLanguage(lang, code, id)}`,
    },
  };
}

function keepLanguage(lang: Lang, code: string, filename: string): string {
  const cuts: Cut[] = [];
  const isCut = (at: number): boolean => cuts.some(({ start, end }) => start <= at && at < end);
  new Visitor({
    ObjectExpression(literal) {
      const kept = textIn(lang, literal);
      if (!kept || isCut(literal.start)) return;
      cuts.push(
        { start: literal.start, end: kept.start, replacement: "/* @__PURE__ */ inEveryLanguage(" },
        { start: kept.end, end: literal.end, replacement: ")" },
      );
    },
  }).visit(parseSync(filename, code).program);
  return cuts
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end),
      code,
    );
}

/** One language's value, if the literal has a plain property for each language and nothing else. */
function textIn(lang: Lang, { properties }: ESTree.ObjectExpression): ESTree.Span | undefined {
  const texts = new Map<string, ESTree.Span>();
  for (const property of properties) {
    if (property.type !== "Property" || property.method || property.key.type !== "Identifier")
      return undefined;
    texts.set(property.key.name, property.value);
  }
  return texts.size === LANGS.length && LANGS.every((key) => texts.has(key)) ? texts.get(lang) : undefined;
}
