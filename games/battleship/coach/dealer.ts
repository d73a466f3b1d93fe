import type { Chart } from "../inference/chart.ts";
import { at } from "../inference/numbers.ts";
import type { Cover, Lookahead, Stage } from "./lookahead.ts";
import type { Hideouts, Slots } from "./slots.ts";

/** The odds of the favourite among hidden berths. Those of eight slots must add up within 16 bits. */
const TOP_ODDS = 8000;
/** No berth is dealt so seldom that one layout with it could outweigh all the others. */
const LEAST_ODDS = 30;
/** What laying a ship costs, beside the steps for each berth, byte or word that it reads. */
const STEPS_A_SHIP = 30;

/**
 * Deals layouts one ship at a time: first over each hit, then the rest, longest first. A layout's weight
 * is one over the chance of dealing it, so whatever the dealer favours, by weight all count the same.
 */
export class Dealer {
  /** The slots of the last deal's ships, of which there are `laid`. */
  readonly dealt: Int32Array;
  laid = 0;
  steps = 0;
  private readonly open: Int32Array;
  /** The same set. Slots and bytes run the same way, as processors are little-endian. */
  private readonly openBytes: Uint8Array;
  /** The ships of each length: all that are afloat, and those yet to lay. */
  private readonly afloat: Int32Array;
  private readonly waiting: Int32Array;
  private favours: number[] = [];
  /** For each byte of the set and each value that it can have, the sum of its open slots' odds. */
  private readonly odds: Uint16Array;
  /** The running total of the odds in the present choice. */
  private readonly running: Float64Array;

  constructor(
    { squadrons, size }: Chart,
    private readonly slots: Slots,
    private readonly lookahead: Lookahead,
    private readonly random: () => number,
  ) {
    this.afloat = new Int32Array(size + 1);
    for (const { length, count } of squadrons) this.afloat[length] = count;
    this.waiting = this.afloat.slice();
    this.dealt = new Int32Array(this.afloat.reduce((ships, count) => ships + count));
    this.open = slots.all.slice();
    this.openBytes = new Uint8Array(this.open.buffer);
    this.odds = new Uint16Array(256 * this.openBytes.length);
    this.running = new Float64Array(slots.berths.length);
  }

  /** From now on, deals each open slot in proportion to its favour. */
  favour(bySlot: number[]): void {
    const { odds } = this;
    this.favours = bySlot;
    this.lookahead.weigh(bySlot);
    for (const { from, to } of this.slots.hidden) {
      const top = Math.max(...bySlot.slice(8 * from, 8 * to));
      for (let slot = 8 * from; slot < 8 * to; slot++) {
        const own = Math.max(Math.round((TOP_ODDS * at(bySlot, slot)) / top), LEAST_ODDS);
        const table = 256 * (slot >> 3);
        const bit = 1 << (slot & 7);
        for (let lower = 0; lower < bit; lower++)
          odds[table + bit + lower] = (odds[table + lower] as number) + own;
      }
    }
    this.steps += odds.length + this.lookahead.steps;
  }

  /** The weight of a new layout, or 0 if a ship found no room. */
  deal(): number {
    this.open.set(this.slots.all);
    this.waiting.set(this.afloat);
    this.laid = 0;
    this.steps += STEPS_A_SHIP;
    let weight = this.coverHits(this.lookahead.start, 0);
    for (const hideouts of this.slots.hidden) {
      // Sister ships come in any order, and the division counts their layout once.
      for (let sisters = this.waiting[hideouts.length] as number; sisters > 0 && weight > 0; sisters--)
        weight *= this.hideShip(hideouts) / sisters;
    }
    return weight;
  }

  /** Gives one over the chance of the berths that it took, or 0 if a hit was left with none. */
  private coverHits({ moves, done }: Stage, used: number): number {
    if (done) return 1;
    const { running, waiting, open, favours } = this;
    let total = 0;
    for (let index = 0; index < moves.length; index++) {
      const { slot, length, stride, next } = moves[index] as Cover;
      if (((open[slot >> 5] as number) >> slot) & 1 && waiting[length])
        total += at(favours, slot) * (next.ways[used + stride] as number);
      running[index] = total;
    }
    this.steps += STEPS_A_SHIP + 4 * moves.length;
    if (total === 0) return 0;

    const { slot, length, stride, next } = moves[this.draw(0, total)] as Cover;
    this.lay(slot, length, slot >> 5);
    const odds = at(favours, slot) * (next.ways[used + stride] as number);
    return (total / odds) * this.coverHits(next, used + stride);
  }

  /** Gives one over the chance of the berth that it took, or 0 if none was open. */
  private hideShip({ length, from, to }: Hideouts): number {
    const { odds, running, openBytes } = this;
    let total = 0;
    for (let byte = from; byte < to; byte++) {
      total += odds[256 * byte + (openBytes[byte] as number)] as number;
      running[byte] = total;
    }
    this.steps += STEPS_A_SHIP + 2 * (to - from);
    if (total === 0) return 0;

    const byte = this.draw(from, total);
    const bits = openBytes[byte] as number;
    const drawn = Math.floor(this.random() * (odds[256 * byte + bits] as number));
    let bit = 0;
    // Counts the bits whose odds the draw has passed, with no branch for the processor to guess.
    for (let below = 1; below < 255; below = 2 * below + 1)
      bit += ((odds[256 * byte + (bits & below)] as number) - drawn - 1) >>> 31;
    this.lay(8 * byte + bit, length, from >> 2);
    return total / (odds[256 * byte + (1 << bit)] as number);
  }

  private draw(from: number, total: number): number {
    const drawn = this.random() * total;
    let index = from;
    while ((this.running[index] as number) <= drawn) index++;
    return index;
  }

  /** The slots before `firstWord` are not read again in this deal. */
  private lay(slot: number, length: number, firstWord: number): void {
    const { open, waiting } = this;
    const { closes } = this.slots;
    const words = open.length;
    for (let word = firstWord; word < words; word++)
      open[word] = (open[word] as number) & ~(closes[slot * words + word] as number);
    waiting[length] = (waiting[length] as number) - 1;
    this.dealt[this.laid++] = slot;
    this.steps += words - firstWord;
  }
}
