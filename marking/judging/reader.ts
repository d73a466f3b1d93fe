// Reads one line of a student's as one of the solution's, if that is what it says.

import { type Phrase, piecesOf, type Script, type ScriptLine } from "./script.ts";
import { type Slip, slipsOfForm } from "./slips.ts";
import { fold, formOf, haveSameNumbers, lettersOf, numbersOf, wordsOf } from "./text.ts";

/** The student's own words, and the solution's labels in whose place they stand. */
export interface Rewording {
  own: string;
  meant: string;
}

export interface Reading {
  slips: Slip[];
  rewording?: Rewording;
}

const NEGATION = /^(no|not)$/;

export class Reader {
  private readonly quoted: Set<string>;
  /** Once it is known, a student's words have one meaning each. */
  private glossary?: Map<string, string>;

  constructor(
    readonly script: Script,
    literals: string[],
  ) {
    this.quoted = new Set(piecesOf(literals).flatMap((piece) => wordsOf(fold(piece))));
  }

  /** Words that stood for several things keep their commonest meaning, and are wrong in the other places. */
  learn(rewordings: Rewording[]): void {
    const uses = new Map<string, number>();
    const count = (rewording: Rewording): number => uses.get(JSON.stringify(rewording)) ?? 0;
    for (const rewording of rewordings) uses.set(JSON.stringify(rewording), count(rewording) + 1);
    const rarestFirst = rewordings.toSorted((a, b) => count(a) - count(b));
    this.glossary = new Map(rarestFirst.map(({ own, meant }) => [own, meant]));
  }

  /** Lines that differ only in capitals, accents, marks, spaces and how their numbers are written. */
  readAlike(wanted: ScriptLine[], got: string): Reading | undefined {
    const text = wanted.map((line) => line.text).join("\n");
    const computed = wanted.flatMap((line) => line.computed);
    if (wanted.some(({ exact }) => exact) || this.isAnotherLine(text, got)) return undefined;
    if (lettersOf(text) !== lettersOf(got) || !haveSameNumbers(text, got)) return undefined;
    // A space may be missing beside a word that was worked out, but its own letters may not change.
    return computed.every((word) => got.includes(word)) ? { slips: slipsOfForm(text, got) } : undefined;
  }

  /** The same values and the same outcome, in words that differ. */
  readReworded(wanted: ScriptLine, got: string): Reading | undefined {
    const own = this.ownWords(wanted, got);
    if (!own || wanted.exact || this.isAnotherLine(wanted.text, got)) return undefined;
    const spelt = this.script.spell(own);
    const { missing, rest, inOrder } = takePhrases(wanted.phrases, spelt);
    const rivals = this.script
      .phrasesAmong(missing.length > 0 ? spelt : [])
      .filter((other) => !wanted.phrases.some(({ text }) => text === other.text));
    const saysMore = this.script.phrasesAmong(rest).length > 0 || this.script.quoted.has(rest.join(" "));
    if (!inOrder || rivals.length > 0 || saysMore) return undefined;
    const slips = [this.slipOfWords(wanted.text, own)];
    if (wanted.constant) return { slips };
    if (!this.hasValuesOf(wanted, got) || countNegations(wanted.text) !== countNegations(got))
      return undefined;
    if (missing.length === 0) return { slips };

    const rewording = { own: rest.join(" "), meant: missing.map(({ text }) => text).join(" ") };
    const areLabels = missing.every(({ text }) => this.script.labels.has(text));
    const saysSomething = rest.length > 0 || wordsOf(got).length === 0;
    const isSteady = !this.glossary || this.glossary.get(rewording.own) === rewording.meant;
    return areLabels && saysSomething && isSteady ? { slips, rewording } : undefined;
  }

  /** A line of the student's own, such as a greeting, that cannot be taken for a result. */
  readExtra(got: string, beside: ScriptLine[]): Reading | undefined {
    const words = wordsOf(fold(got));
    const spelt = this.script.spell(words);
    const known = this.script.phrasesAmong(spelt).flatMap(({ text }) => text.split(" "));
    const isRule = numbersOf(got).length === 0 && !beside.some(({ exact, typed }) => exact && !typed);
    const isOwn =
      words.every((word) => this.quoted.has(word)) &&
      spelt.filter((word) => known.includes(word)).length * 2 < words.length &&
      !this.script.quoted.has(words.join(" ")) &&
      this.meaningOf(got) === undefined;
    if (!(words.length === 0 ? isRule : isOwn)) return undefined;
    return { slips: [{ ...this.slipOfWords("", words), kind: "extra" }] };
  }

  /** Whether a line says this, in the solution's words or in the student's. */
  says(got: string, { text, keywords }: Phrase): boolean {
    const spelt = this.script.spell(wordsOf(got));
    const meant = this.meaningOf(got) ?? "";
    return keywords.every((word) => spelt.includes(word)) || meant.includes(text);
  }

  private meaningOf(got: string): string | undefined {
    const spelt = this.script.spell(wordsOf(got));
    const { rest } = takePhrases(this.script.phrasesAmong(spelt), spelt);
    return rest.length > 0 ? this.glossary?.get(rest.join(" ")) : undefined;
  }

  /** However like the wanted one, a line that the solution prints on other occasions means something else. */
  private isAnotherLine(wanted: string, got: string): boolean {
    const form = formOf(got);
    return form !== formOf(wanted) && form !== "#" && this.script.forms.has(form);
  }

  /** The words besides those that had to be worked out. Nothing if one is missing, or another was worked out. */
  private ownWords({ computed }: ScriptLine, got: string): string[] | undefined {
    const awaited = [...computed];
    const own = wordsOf(got).filter((word) => word !== awaited[0] || !awaited.shift());
    return awaited.length === 0 && own.every((word) => this.quoted.has(fold(word))) ? own : undefined;
  }

  /** An outcome may be given with a number that the solution leaves out. */
  private hasValuesOf({ text, phrases }: ScriptLine, got: string): boolean {
    const isOutcome = phrases.length > 0 && !phrases.some((phrase) => this.script.labels.has(phrase.text));
    return isOutcome || haveSameNumbers(text, got);
  }

  private slipOfWords(wanted: string, own: string[]): Slip {
    const words = own.map(fold);
    const unknown = words.filter((word) => !this.script.vocabulary.has(word));
    const leftOut = wordsOf(fold(wanted)).filter((word) => !words.includes(word));
    const telling = unknown.length > 0 ? unknown : leftOut.filter((word) => this.script.vocabulary.has(word));
    return { key: `words ${telling.join(" ")}`, kind: "words" };
  }
}

function countNegations(text: string): number {
  return wordsOf(fold(text)).filter((word) => NEGATION.test(word)).length;
}

/** Takes out of some words each phrase that they hold. */
function takePhrases(
  phrases: Phrase[],
  spelt: string[],
): { missing: Phrase[]; rest: string[]; inOrder: boolean } {
  const left: (string | undefined)[] = [...spelt];
  const missing: Phrase[] = [];
  const starts: number[] = [];
  for (const phrase of phrases) {
    const places = phrase.keywords.map((word) => left.indexOf(word));
    if (places.includes(-1)) missing.push(phrase);
    else {
      starts.push(Math.min(...places));
      for (const word of phrase.text.split(" "))
        if (left.includes(word)) left[left.indexOf(word)] = undefined;
    }
  }
  const inOrder = starts.every((start, index) => start >= (starts[index - 1] ?? 0));
  return { missing, rest: left.filter((word) => word !== undefined), inOrder };
}
