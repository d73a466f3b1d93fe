// Pairs the lines of two dialogues, with as few slips as will do.

import type { Reader, Reading } from "./reader.ts";
import type { Phrase, ScriptLine } from "./script.ts";
import { type Line, lettersOf, numbersOf } from "./text.ts";

/** Lines that say the same with a slip. A side is empty where a question or a greeting has no partner. */
export interface Pair extends Reading {
  wanted: Line[];
  got: Line[];
}

export interface Alignment {
  pairs: Pair[];
  /** Where the dialogues part. A side that has ended has no line. */
  parting?: {
    wanted?: ScriptLine;
    got?: Line;
    /** The student's lines of their own just before `got`. */
    passed: Line[];
  };
}

/** The cheapest way found to a line of each dialogue. */
interface Way {
  cost: number;
  pair?: Pair;
  before?: Way;
}

/** A line with no partner costs more than one that is read as its partner. */
const COST = { alike: 1, reworded: 2, alone: 3 };
/** An endless loop prints thousands of lines, and its first ones tell what went wrong. */
const MAX_EXTRA_LINES = 200;

export function align(script: ScriptLine[], printed: Line[], reader: Reader, ignored: Phrase[]): Alignment {
  const counts = ({ text, typed }: Line): boolean => typed || !ignored.some((one) => reader.says(text, one));
  const wanted = script.filter(counts);
  const got = printed.slice(0, script.length * 2 + MAX_EXTRA_LINES + 1).filter(counts);
  const isCut = printed.length > script.length * 2 + MAX_EXTRA_LINES;
  const ways: Way[][] = [[{ cost: 0 }]];

  for (const [i, row] of ways.entries()) {
    for (let j = 0; j < (row?.length ?? 0); j++) {
      const before = row[j];
      if (!before) continue;
      const step = (down: number, across: number, price: number, reading?: Reading): void => {
        if (!reading) return;
        const next = ways[i + down] ?? [];
        ways[i + down] = next;
        const cost = before.cost + price;
        const pair = { ...reading, wanted: wanted.slice(i, i + down), got: got.slice(j, j + across) };
        if (cost < (next[j + across]?.cost ?? Number.POSITIVE_INFINITY))
          next[j + across] = { cost, pair, before };
      };
      const [line, own] = [wanted[i], got[j]];
      if (line && own && line.typed === own.typed && line.text === own.text) {
        step(1, 1, 0, { slips: [] });
        continue;
      }
      if (line?.constant) step(1, 0, COST.alone, { slips: [{ key: `no ${line.text}`, kind: "missing" }] });
      if (!own || own.typed) continue;
      const extra = reader.readExtra(own.text, wanted);
      step(0, 1, COST.alone, extra);
      if (!line || line.typed) continue;
      const alike = reader.readAlike([line], own.text);
      step(1, 1, alike ? COST.alike : COST.reworded, alike ?? reader.readReworded(line, own.text));
      if (line.constant && extra)
        step(1, 1, COST.alone, { slips: extra.slips.map(({ key }) => ({ key, kind: "words" })) });
      // `print` for `println` joins lines, and the other way round splits one.
      const [joined, split] = [spanning(wanted, i, own.text), spanning(got, j, line.text)];
      if (joined.length > 1) step(joined.length, 1, COST.alike, reader.readAlike(joined, own.text));
      const pieces = split.map(({ text }) => text).join("\n");
      if (split.length > 1) step(1, split.length, COST.alike, reader.readAlike([line], pieces));
    }
  }

  const [i, row] = [ways.length - 1, ways.at(-1) as Way[]];
  const j = row.length - 1;
  const pairs = pairsOf(row[j] as Way);
  if (i === wanted.length && j === got.length && !isCut) return { pairs: pairs.filter(hasSlips) };
  // What found no partner just before the parting belongs to the fault.
  const unpaired = pairs.splice(pairs.findLastIndex((pair) => pair.wanted.length * pair.got.length > 0) + 1);
  const passed = unpaired.flatMap((pair) => pair.got);
  const skipped = unpaired.flatMap((pair) => pair.wanted).length;
  return { pairs: pairs.filter(hasSlips), parting: { wanted: wanted[i - skipped], got: got[j], passed } };
}

function hasSlips({ slips }: Pair): boolean {
  return slips.length > 0;
}

function pairsOf(last: Way): Pair[] {
  const pairs: Pair[] = [];
  for (let way: Way | undefined = last; way?.pair; way = way.before) pairs.push(way.pair);
  return pairs.reverse();
}

/** As many printed lines from `start` as hold the letters and the numbers of a text. */
function spanning<L extends Line>(lines: L[], start: number, text: string): L[] {
  const size = (of: string): number => lettersOf(of).length + numbersOf(of).length;
  const span: L[] = [];
  for (let left = size(text); left > 0; ) {
    const line = lines[start + span.length];
    if (!line || line.typed || size(line.text) === 0) break;
    span.push(line);
    left -= size(line.text);
  }
  return span;
}
