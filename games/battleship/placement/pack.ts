import type { BoardRules } from "../fleet.ts";
import type { Anchor } from "./scatter.ts";

export type Packed = Anchor[] | "impossible" | "gave up";

/** A wrong first ship can hide a fruitless search of any size, so many short ones beat one long one. */
const STEPS_A_SEARCH = 1500;

/**
 * Packs a tight fleet by backtracking: the first free cell is either a ship's top left end or water.
 * Without touching, each ship is packed with the water to its right and below, on a board one larger.
 */
export function pack(rules: BoardRules, lengths: number[], random: () => number, searches: number): Packed {
  const anyWay = new Packer(rules, lengths, [false, true], random);
  const inRows = new Packer(rules, lengths, [false], random);
  for (let search = 0; search < searches; search++) {
    const packed = anyWay.search();
    if (packed !== "gave up") return packed;
    const rows = inRows.search();
    if (Array.isArray(rows)) return rows;
  }
  return "gave up";
}

class Packer {
  private readonly margin: number;
  private readonly side: number;
  private readonly kinds: { length: number; left: number }[];
  /** A row is a bit mask of the cells that are decided. */
  private readonly rows: number[];
  private readonly spareCells: number;
  /** Kept from one search to the next, so that together they can exhaust a small board. */
  private readonly deadEnds = new Set<string>();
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
    this.rows = Array.from({ length: this.side }, () => 0);
    const area = lengths.reduce((sum, length) => sum + (length + this.margin) * (1 + this.margin), 0);
    this.spareCells = this.side ** 2 - area;
  }

  search(): Packed {
    this.steps = STEPS_A_SEARCH;
    return this.fill(0, this.spareCells);
  }

  private fill(fromRow: number, spareCells: number): Packed {
    if (this.kinds.every(({ left }) => left === 0)) return [];
    const full = 2 ** this.side - 1;
    let row = fromRow;
    while (this.rows[row] === full) row++;
    const position = `${this.kinds.map(({ left }) => left)}|${this.rows.slice(row)}`;
    if (this.deadEnds.has(position)) return "impossible";
    if (this.steps-- <= 0) return "gave up";

    const free = ~(this.rows[row] as number);
    const column = 31 - Math.clz32(free & -free);
    for (const { kind, vertical } of this.choices()) {
      const [long, short] = [kind.length + this.margin, 1 + this.margin];
      kind.left--;
      const rest = this.cover(column, row, vertical ? short : long, vertical ? long : short, spareCells);
      kind.left++;
      if (Array.isArray(rest)) return [{ column, row, length: kind.length, vertical }, ...rest];
      if (rest === "gave up") return rest;
    }
    const rest = spareCells > 0 ? this.cover(column, row, 1, 1, spareCells - 1) : "impossible";
    if (rest === "impossible") this.deadEnds.add(position);
    return rest;
  }

  /** Fills the rest of the board with this block in place, if it is free, and takes the block out again. */
  private cover(column: number, row: number, width: number, height: number, spareCells: number): Packed {
    if (column + width > this.side || row + height > this.side) return "impossible";
    const mask = (2 ** width - 1) << column;
    // Blocks start in reading order, so one whose top row is free can only meet another further down
    // if that one also crosses the top row.
    if ((this.rows[row] as number) & mask) return "impossible";
    this.toggle(mask, row, height);
    const rest = this.fill(row, spareCells);
    this.toggle(mask, row, height);
    return rest;
  }

  private toggle(mask: number, row: number, height: number): void {
    for (let line = row; line < row + height; line++) this.rows[line] = (this.rows[line] as number) ^ mask;
  }

  /** In a random order that favours long ships, because short ones are what fills the last gaps. */
  private choices(): { kind: { length: number; left: number }; vertical: boolean }[] {
    return this.kinds
      .filter(({ left }) => left > 0)
      .flatMap((kind) => {
        const verticals = kind.length === 1 ? [false] : this.verticals;
        return verticals.map((vertical) => ({ kind, vertical, rank: kind.length * (1 + this.random()) }));
      })
      .sort((a, b) => b.rank - a.rank);
  }
}
