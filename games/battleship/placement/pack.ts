import { quickRandom } from "../../../engine/quick-random.ts";
import type { Steps } from "../../../engine/steps.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { Anchor } from "./scatter.ts";

export type Packed = Anchor[] | "impossible" | "gave up";

/** A wrong first ship can hide a fruitless search of any size, so many short ones beat one long one. */
const STEPS_A_SEARCH = 1500;

/**
 * Packs a tight fleet by backtracking: the first free cell is either a ship's top left end or water.
 * Without touching, each ship is packed with the water to its right and below, on a board one larger.
 */
export function* pack(
  rules: BoardRules,
  lengths: number[],
  random: () => number,
  searches: number,
): Steps<Packed> {
  const anyWay = new Packer(rules, lengths, [false, true], random);
  const inRows = new Packer(rules, lengths, [false], random);
  for (let search = 0; search < searches; search++) {
    yield search / searches;
    const packed = anyWay.search();
    if (packed !== "gave up") return packed;
    const rows = inRows.search();
    if (Array.isArray(rows)) return rows;
  }
  return "gave up";
}

interface Kind {
  length: number;
  left: number;
}

/** A ship that fits at the first free cell, as the block that it covers. */
interface Choice {
  kind: Kind;
  vertical: boolean;
  width: number;
  height: number;
  rank: number;
}

class Packer {
  private readonly margin: number;
  private readonly side: number;
  private readonly kinds: Kind[];
  /** A row is a bit mask of the cells that are decided. */
  private readonly rows: Int32Array;
  private readonly spareCells: number;
  private readonly position = new Fingerprint();
  /** Kept from one search to the next, so that together they can exhaust a small board. */
  private readonly deadEnds = new Set<number>();
  private shipsLeft: number;
  private steps = 0;

  constructor(
    { size, touching }: BoardRules,
    lengths: number[],
    private readonly verticals: boolean[],
    private readonly random: () => number,
  ) {
    this.margin = touching ? 0 : 1;
    this.side = size + this.margin;
    this.kinds = [...new Set(lengths)].map((length) => ({
      length,
      left: lengths.filter((other) => other === length).length,
    }));
    this.shipsLeft = lengths.length;
    this.rows = new Int32Array(this.side);
    const area = lengths.reduce((sum, length) => sum + (length + this.margin) * (1 + this.margin), 0);
    this.spareCells = this.side ** 2 - area;
  }

  search(): Packed {
    this.steps = STEPS_A_SEARCH;
    return this.fill(0, this.spareCells);
  }

  private fill(fromRow: number, spareCells: number): Packed {
    if (this.shipsLeft === 0) return [];
    const position = this.position.value;
    if (this.deadEnds.has(position)) return "impossible";
    if (this.steps-- <= 0) return "gave up";

    const full = (1 << this.side) - 1;
    let row = fromRow;
    while (this.rows[row] === full) row++;
    const column = lowestBit(~(this.rows[row] as number));
    for (const { kind, vertical, width, height } of this.choices(column, row)) {
      this.count(kind, -1);
      const rest = this.cover(column, row, width, height, spareCells);
      this.count(kind, 1);
      if (rest === "gave up") return rest;
      if (rest !== "impossible") return [{ column, row, length: kind.length, vertical }, ...rest];
    }
    const rest = spareCells > 0 ? this.cover(column, row, 1, 1, spareCells - 1) : "impossible";
    if (rest === "impossible") this.deadEnds.add(position);
    return rest;
  }

  private count(kind: Kind, change: number): void {
    this.position.toggleShip(kind.length, Math.max(kind.left, kind.left + change));
    kind.left += change;
    this.shipsLeft += change;
  }

  /** Fills the rest of the board with this block in place, and takes the block out again. */
  private cover(column: number, row: number, width: number, height: number, spareCells: number): Packed {
    this.toggle(column, row, width, height);
    const rest = this.fill(row, spareCells);
    this.toggle(column, row, width, height);
    return rest;
  }

  private toggle(column: number, row: number, width: number, height: number): void {
    const mask = ((1 << width) - 1) << column;
    for (let line = row; line < row + height; line++) this.rows[line] = (this.rows[line] as number) ^ mask;
    this.position.toggleBlock(column, row, width, height);
  }

  /** In a random order that favours long ships, because short ones are what fills the last gaps. */
  private choices(column: number, row: number): Choice[] {
    // Blocks start in reading order, so one whose top row is free can only meet another further down
    // if that one also crosses the top row.
    const gap = lowestBit(((this.rows[row] as number) | (1 << this.side)) >> column);
    const choices: Choice[] = [];
    for (const kind of this.kinds) {
      if (kind.left === 0) continue;
      for (const vertical of this.verticals) {
        if (vertical && kind.length === 1) continue;
        // Drawn even for a ship that does not fit: stored matches depend on the order of the draws.
        const rank = kind.length * (1 + this.random());
        const width = (vertical ? 1 : kind.length) + this.margin;
        const height = (vertical ? kind.length : 1) + this.margin;
        if (width > gap || row + height > this.side) continue;
        insertByRank(choices, { kind, vertical, width, height, rank });
      }
    }
    return choices;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Highest first. On lists this short, `sort` would take most of the search's time. */
function insertByRank(choices: Choice[], choice: Choice): void {
  let index = choices.length;
  for (; index > 0 && (choices[index - 1] as Choice).rank < choice.rank; index--) {
    choices[index] = choices[index - 1] as Choice;
  }
  choices[index] = choice;
}

/** More than the lines of the largest board with its margin, and than the longest ship. */
const LINES = 32;
const SHIPS_OF_A_LENGTH = 128;
const CORNERS = LINES * LINES;

const random = quickRandom(0);
const MARKS = Int32Array.from(
  { length: 2 * (CORNERS + LINES * SHIPS_OF_A_LENGTH) },
  () => random() * 2 ** 32,
);

/**
 * A Zobrist hash of a half-packed board: which cells are covered, and which ships are left. At 53 bits,
 * fewer than one in a million of the longest searches meets two positions with the same value.
 */
class Fingerprint {
  private high = 0;
  private low = 0;

  get value(): number {
    return this.high * 2 ** 21 + (this.low >>> 11);
  }

  /** Shared corners cancel out, so the same cells give the same value however they were covered. */
  toggleBlock(column: number, row: number, width: number, height: number): void {
    const top = row * LINES + column;
    const bottom = top + height * LINES;
    this.toggle(top);
    this.toggle(top + width);
    this.toggle(bottom);
    this.toggle(bottom + width);
  }

  toggleShip(length: number, nth: number): void {
    this.toggle(CORNERS + length * SHIPS_OF_A_LENGTH + nth);
  }

  private toggle(mark: number): void {
    this.high ^= MARKS[2 * mark] as number;
    this.low ^= MARKS[2 * mark + 1] as number;
  }
}
