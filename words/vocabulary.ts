import { closest, distance } from "fastest-levenshtein";
import { LANGS, type Lang, type Phrase } from "./language.ts";

/** The words for one thing. A language's first is the one shown, and all are understood in any language. */
export type Names = Record<Lang, string[]>;

/** Drops what people type either way: case, accents, hyphens and the Catalan middle dot. */
export function fold(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}·._-]/gu, "");
}

export function namesOf({ en, es, ca }: Phrase): Names {
  return { en: [en], es: [es], ca: [ca] };
}

function allNames(names: Names): string[] {
  return LANGS.flatMap((lang) => names[lang]);
}

export function shownName(names: Names, lang: Lang): string {
  return names[lang][0] as string;
}

export function isNamed(names: Names, word: string): boolean {
  const folded = fold(word);
  return allNames(names).some((name) => fold(name) === folded);
}

/** The name that a mistyped word is most like, if any is at all. A tie goes to the display language. */
export function nearestName(choices: Names[], word: string, lang: Lang): string | undefined {
  const names = [...choices.flatMap((choice) => choice[lang]), ...choices.flatMap(allNames)];
  const folded = names.map(fold);
  const typed = fold(word);
  const nearest = closest(typed, folded);
  const alike = distance(typed, nearest) <= Math.max(typed.length, nearest.length) / 2;
  return alike ? names[folded.indexOf(nearest)] : undefined;
}

/** Completes in the display language, or else in any. */
export function completeName(choices: Names[], start: string, lang: Lang): string[] {
  const begun = (names: string[]): string[] => [
    ...new Set(names.filter((name) => fold(name).startsWith(fold(start)))),
  ];
  const shown = begun(choices.map((choice) => shownName(choice, lang)));
  return (shown.length > 0 ? shown : begun(choices.flatMap(allNames))).map((name) => `${name} `);
}

/** Splits off a line's first word. A colon or an equals sign may follow it. */
export function splitWord(line: string): [word: string, rest: string] {
  const [lead = "", word = ""] = /^\s*([^\s:=]*)[\s:=]*/.exec(line) ?? [];
  return [word, line.slice(lead.length).trim()];
}

const YES: Names = { en: ["yes", "y", "1", "on", "true"], es: ["sí", "s"], ca: ["sí"] };
const NO: Names = { en: ["no", "n", "0", "off", "false"], es: ["no"], ca: ["no"] };

export function yesOrNo(value: boolean): Names {
  return value ? YES : NO;
}

export function parseYesOrNo(word: string): boolean | undefined {
  // Folding would read "-1" and "0.1" as answers.
  if (/\d/.test(word) && word.length > 1) return undefined;
  return [true, false].find((value) => isNamed(yesOrNo(value), word));
}
