import { type Berth, cellsOf, clash, spread } from "../inference/berths.ts";
import { drawChart } from "../inference/chart.ts";
import { add, at, pickBest, zeros } from "../inference/numbers.ts";
import type { BoardRules } from "../model/fleet.ts";

/** Each hit that a berth covers makes it count this many times more. */
const WEIGHT_OF_A_HIT = 50;

/**
 * The usual bot, which the admiral hides from: it fires where the ships afloat can lie in most ways.
 * It keeps its counts from shot to shot, so a whole search costs about as much as drawing a few charts.
 */
export class Rehearser {
  readonly size: number;
  private readonly margin: number;
  private readonly cells: number[];
  private readonly berths: Berth[];
  /** For each cell, the berths over it, by their places in `berths`. */
  private readonly over: number[][];
  private readonly fleet: number[];
  /** In the present search: the ships of each length, each berth's weight, and each cell's total. */
  private afloat: number[] = [];
  private weights = new Float64Array();
  private ways: number[] = [];

  constructor(rules: BoardRules) {
    const { size, margin, unfired, squadrons } = drawChart(rules, []);
    this.size = size;
    this.margin = margin;
    this.cells = unfired;
    this.berths = squadrons.flatMap(({ hidden }) => hidden);
    this.over = unfired.map(() => []);
    for (const [index, berth] of this.berths.entries()) {
      for (const cell of cellsOf(berth)) this.over[cell]?.push(index);
    }
    this.fleet = zeros(size + 1);
    for (const { length, count } of squadrons) this.fleet[length] = count;
  }

  /**
   * The cells that it fires at, in order, when only these ships of the fleet are there to be found.
   * Wherever another had been, the first of these shots to touch it would have found it.
   */
  search(ships: Berth[], shots: number, random: () => number): number[] {
    this.begin();
    const shipAt = zeros(this.cells.length).fill(-1);
    for (const [ship, berth] of ships.entries()) spread(berth, ship + 1, shipAt);
    const unhit = ships.map(({ length }) => length);
    const unfired = [...this.cells];
    const fired: number[] = [];
    while (fired.length < shots) {
      const cell = pickBest(unfired, (cell) => at(this.ways, cell), random);
      unfired.splice(unfired.indexOf(cell), 1);
      fired.push(cell);
      const ship = at(shipAt, cell);
      this.reweigh(cell, ship < 0 ? 0 : WEIGHT_OF_A_HIT);
      if (ship < 0) continue;
      unhit[ship] = (unhit[ship] as number) - 1;
      if (unhit[ship] === 0) this.sink(ships[ship] as Berth);
    }
    return fired;
  }

  private begin(): void {
    this.afloat = this.fleet.slice();
    this.weights = new Float64Array(this.berths.length).fill(1);
    this.ways = zeros(this.cells.length);
    for (const berth of this.berths) spread(berth, at(this.afloat, berth.length), this.ways);
  }

  private reweigh(cell: number, factor: number): void {
    for (const index of this.over[cell] as number[]) {
      const weight = this.weights[index] as number;
      if (weight === 0) continue;
      const berth = this.berths[index] as Berth;
      spread(berth, at(this.afloat, berth.length) * weight * (factor - 1), this.ways);
      this.weights[index] = weight * factor;
    }
  }

  /** Counts afresh, which also clears what rounding has left of a long ship's great weights. */
  private sink(wreck: Berth): void {
    add(this.afloat, wreck.length, -1);
    this.ways.fill(0);
    for (let index = 0; index < this.berths.length; index++) {
      if (this.weights[index] === 0) continue;
      const berth = this.berths[index] as Berth;
      if (clash(berth, wreck, this.margin)) this.weights[index] = 0;
      else spread(berth, at(this.afloat, berth.length) * (this.weights[index] as number), this.ways);
    }
  }
}
