// A line of output, as words and numbers.

import { stripVTControlCharacters } from "node:util";
import { distance } from "fastest-levenshtein";
import type { Observed } from "../cases.ts";

export interface Line {
  text: string;
  /** An answer, and no output. */
  typed: boolean;
}

const WORD = /\p{L}[\p{L}\p{M}]*/gu;
/** The dash of `5-10` is no sign. */
export const NUMBER = /(?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)?/gu;
/** The same, for a line in which commas part a list. */
const LISTED_NUMBER = /(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?/gu;
/** By this much, two right ways to add up decimals can differ. */
const ROUNDING_ERROR = 1e-12;
const LETTERS_A_TYPO = 3;
const MAX_TYPOS = 2;

/** Colours, blank lines and spaces at the end of a line do not count. A read that found no answer is an empty one. */
export function transcribe({ dialogue, ending }: Observed): Line[] {
  const lines: Line[] = [];
  let printed = "";
  const flush = (): void => {
    for (const text of stripVTControlCharacters(printed)
      .normalize()
      .split(/[\r\n]/))
      if (text.trim()) lines.push({ text: text.trimEnd(), typed: false });
    printed = "";
  };
  for (const step of ending === "input" ? [...dialogue, { typed: "" }] : dialogue) {
    if ("printed" in step) printed += step.printed;
    else if ("typed" in step) {
      flush();
      lines.push({ text: step.typed, typed: true });
    }
  }
  flush();
  return lines;
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function numbersOf(text: string): string[] {
  return text.match(NUMBER) ?? [];
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

export function fold(text: string): string {
  return withoutAccents(text).toLowerCase();
}

/** Only its letters, with no capitals or accents. */
export function lettersOf(text: string): string {
  return fold(wordsOf(text).join(""));
}

/** What is the same in every line that one statement prints with other numbers. */
export function formOf(text: string): string {
  return text.replace(NUMBER, "#");
}

/** By value: `6`, `6.0` and `6,00` are one number. */
export function haveSameNumbers(one: string, other: string): boolean {
  const readings = (text: string): string[][] => [numbersOf(text), text.match(LISTED_NUMBER) ?? []];
  const agree = (a: string[], b: string[]): boolean =>
    a.length === b.length && a.every((number, index) => isSameNumber(number, b[index] as string));
  return readings(one).some((a) => readings(other).some((b) => agree(a, b)));
}

function isSameNumber(one: string, other: string): boolean {
  if (!/[.,]/.test(one + other)) return BigInt(one) === BigInt(other);
  const [a, b] = [Number(one.replace(",", ".")), Number(other.replace(",", "."))];
  return Math.abs(a - b) <= Math.abs(a) * ROUNDING_ERROR;
}

/** The known word that a word is, or that it alone misspells. All are folded. */
export function correct(word: string, known: Set<string>): string {
  if (known.has(word)) return word;
  const near = [...known].map((other) => ({ other, typos: countTypos(word, other) }));
  const fewest = Math.min(MAX_TYPOS, ...near.map(({ typos }) => typos));
  const [nearest, rival] = near.filter(({ typos }) => typos === fewest);
  return nearest && !rival ? nearest.other : word;
}

function countTypos(word: string, known: string): number {
  const edits = distance(word, known);
  const swapped = edits === 2 && [...word].sort().join() === [...known].sort().join();
  // "Invalid" is no misspelling of "valid".
  const prefixed = edits > 1 && (word.endsWith(known) || known.endsWith(word));
  const typos = swapped ? 1 : edits;
  const tooFar =
    known.length < LETTERS_A_TYPO || typos * LETTERS_A_TYPO > Math.max(word.length, known.length);
  return prefixed || tooFar ? Number.POSITIVE_INFINITY : typos;
}
