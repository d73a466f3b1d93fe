import { type Berth, cellsIn } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";

/** The hidden berths of one length. Their slots fill the bytes from `from` up to `to`. */
export interface Hideouts {
  length: number;
  from: number;
  to: number;
}

/** Every berth that fits a chart, as one bit of a set, so that a few `&` close all those in a ship's way. */
export interface Slots {
  /** By slot, in the order of dealing, with gaps to fill up bytes. */
  berths: (Berth | undefined)[];
  /** The first slots: the berths on hits, by their first hit. */
  wounded: Berth[];
  /** Longest first. */
  hidden: Hideouts[];
  /** The set with every slot open. */
  all: Int32Array;
  /** One set after another: for each slot, those that a ship there closes. */
  closes: Int32Array;
}

export function listSlots(chart: Chart): Slots {
  const wounded = chart.squadrons
    .flatMap(({ wounded }) => wounded)
    .map((berth) => ({ berth, hit: cellsIn(berth, chart.hitLayer)[0] as number }))
    .sort((a, b) => a.hit - b.hit)
    .map(({ berth }) => berth);
  const berths: Slots["berths"] = [];
  function addBytes(more: Berth[]): number {
    berths.push(...more);
    while (berths.length % 8) berths.push(undefined);
    return berths.length / 8;
  }
  addBytes(wounded);
  const hidden = chart.squadrons
    .toReversed()
    .map(({ length, hidden }) => ({ length, from: berths.length / 8, to: addBytes(hidden) }));
  return { berths, wounded, hidden, ...drawSets(chart, berths) };
}

/** The berth's cells and those that it keeps other ships from. */
export function claimedBy({ top, bottom, left, right }: Berth, { size, margin }: Chart): number[] {
  const cells: number[] = [];
  for (let row = Math.max(top - margin, 0); row <= Math.min(bottom + margin, size - 1); row++) {
    for (let column = Math.max(left - margin, 0); column <= Math.min(right + margin, size - 1); column++)
      cells.push(row * size + column);
  }
  return cells;
}

function drawSets(chart: Chart, berths: Slots["berths"]): Pick<Slots, "all" | "closes"> {
  const words = Math.ceil(berths.length / 32);
  const all = new Int32Array(words);
  /** A set for each cell: the slots that a ship on it closes. */
  const byCell = new Int32Array(chart.size ** 2 * words);
  berths.forEach((berth, slot) => {
    if (!berth) return;
    addBits(all, slot >> 5, 1 << slot);
    for (const cell of claimedBy(berth, chart)) addBits(byCell, cell * words + (slot >> 5), 1 << slot);
  });

  const closes = new Int32Array(berths.length * words);
  berths.forEach((berth, slot) => {
    if (!berth) return;
    for (let cell = berth.first; cell <= berth.last; cell += berth.step) {
      for (let word = 0; word < words; word++)
        addBits(closes, slot * words + word, byCell[cell * words + word] as number);
    }
  });
  return { all, closes };
}

function addBits(sets: Int32Array, word: number, bits: number): void {
  sets[word] = (sets[word] as number) | bits;
}
