// Parts the solution's output into wording, which stands in quotes in its source, and what it worked out.

import { stripVTControlCharacters } from "node:util";
import { correct, fold, formOf, type Line, numbersOf, wordsOf } from "./text.ts";

/** Words that stand together in quotes. */
export interface Phrase {
  /** Folded, with a space between words. */
  text: string;
  /** By these it is known, whatever happens to its articles and its order. */
  keywords: string[];
}

export interface ScriptLine extends Line {
  phrases: Phrase[];
  /** The words that are in no phrase: a name that was read, `true`. */
  computed: string[];
  /** A question or a heading. It is the same whatever happens, so it tells nothing of what did. */
  constant: boolean;
  /** A drawing, or a text that is all result. Every character of it counts. */
  exact: boolean;
}

const KEYWORD_LETTERS = 3;
const QUESTION = /\?|[:>]$/;
/** Where a value or another line goes, in a quoted text. */
const GAP = /%[-#+0,(\d$.]*[a-zA-Z]|\n/;

export function phraseOf(text: string): Phrase {
  const words = wordsOf(fold(text));
  const long = words.filter((word) => word.length >= KEYWORD_LETTERS);
  return { text: words.join(" "), keywords: long.length > 0 ? long : words };
}

export function piecesOf(literals: string[]): string[] {
  return literals
    .flatMap((literal) => stripVTControlCharacters(literal).normalize().split(GAP))
    .map((piece) => piece.trim());
}

/** All that the solution says, over all the cases. */
export class Script {
  /** By task, and then by case. */
  readonly dialogues: ScriptLine[][][];
  readonly phrases: Phrase[];
  /** The phrases that somewhere go with a value. They say what it is, and other words could say so too. */
  readonly labels: Set<string>;
  readonly forms: Set<string>;
  readonly vocabulary: Set<string>;
  /** Every quoted text, folded, even if no case prints it. */
  readonly quoted: Set<string>;
  private readonly pieces: Set<string>;
  private readonly longestFirst: string[][];

  constructor(tasks: Line[][][], literals: string[]) {
    this.pieces = new Set(piecesOf(literals));
    this.quoted = new Set([...this.pieces].map((piece) => phraseOf(piece).text).filter(Boolean));
    this.longestFirst = [...this.pieces].map(wordsOf).sort((a, b) => b.length - a.length);
    this.dialogues = tasks.map((cases) => cases.map((lines) => this.readDialogue(lines, cases)));
    const lines = this.dialogues.flat(2).filter(({ typed }) => !typed);
    const withValues = lines.filter(({ text, computed }) => computed.length + numbersOf(text).length > 0);
    this.phrases = [...new Map(lines.flatMap(({ phrases }) => phrases.map((p) => [p.text, p]))).values()];
    this.labels = new Set(withValues.flatMap(({ phrases }) => phrases.map(({ text }) => text)));
    this.forms = new Set(lines.map(({ text }) => formOf(text)));
    this.vocabulary = new Set(this.phrases.flatMap(({ text }) => text.split(" ")));
  }

  /** A student's words, as the solution spells them. */
  spell(words: string[]): string[] {
    return words.map((word) => correct(fold(word), this.vocabulary));
  }

  phrasesAmong(spelt: string[]): Phrase[] {
    return this.phrases.filter(({ keywords }) => keywords.every((word) => spelt.includes(word)));
  }

  private readDialogue(lines: Line[], cases: Line[][]): ScriptLine[] {
    const read = lines.map((line) => ({ ...line, ...this.divide(line.typed ? "" : line.text) }));
    const hasWording = read.some(({ phrases }) => phrases.length > 0);
    return read.map((line, index) => {
      const { text, phrases, computed } = line;
      const asks = lines[index + 1]?.typed === true && (index === 0 || QUESTION.test(text));
      const constant = !line.typed && this.pieces.has(text.trim()) && (asks || isInEvery(text, cases));
      const worded = phrases.some((phrase) => phrase.text.length > 1) || (hasWording && computed.length > 0);
      return { ...line, constant, exact: !constant && !worded && numbersOf(text).length === 0 };
    });
  }

  private divide(text: string): Pick<ScriptLine, "phrases" | "computed"> {
    const words = wordsOf(text);
    const [phrases, computed]: [Phrase[], string[]] = [[], []];
    while (words.length > 0) {
      const quoted = this.longestFirst.find((piece) => piece.every((word, at) => word === words[at]));
      if (quoted?.length) phrases.push(phraseOf(words.splice(0, quoted.length).join(" ")));
      else computed.push(words.shift() as string);
    }
    return { phrases, computed };
  }
}

/** As often in each of several cases that do not all print the same. The tip of a drawing is no heading. */
function isInEvery(text: string, cases: Line[][]): boolean {
  if (/\d/.test(text) || text.trim().length < KEYWORD_LETTERS) return false;
  const counts = cases.map((lines) => lines.filter((line) => line.text === text).length);
  const outputs = cases.map((lines) => JSON.stringify(lines.filter(({ typed }) => !typed)));
  return new Set(counts).size === 1 && new Set(outputs).size > 1;
}
