import { createChance } from "../engine/chance.ts";
import { type Outcome, ok, refuser } from "../engine/outcome.ts";
import { bySeat, otherSeat, type Seat } from "../engine/seat.ts";
import { cellAtIndex } from "../games/battleship/model/cells.ts";
import {
  type BoardRules,
  boardRules,
  listShips,
  nameShips,
  type Ship,
} from "../games/battleship/model/fleet.ts";
import { resolveShot, type Shot } from "../games/battleship/model/marks.ts";
import { DEFAULT_OPTIONS, type Options } from "../games/battleship/model/options.ts";
import { alreadyFired, repeatedCell, wrongSalvoSize } from "../games/battleship/model/refusals.ts";
import { readCell } from "../games/battleship/model/target.ts";
import type { Move, PastMatch } from "../games/battleship/model/types.ts";
import { checkLayout } from "../games/battleship/placement/layout.ts";
import { placeFleet } from "../games/battleship/placement/place.ts";

/** Each ship's cells, in any order, or a request to be placed by chance. */
export type Layout = string[][] | "random";

interface Defender {
  ships: Ship[];
  leftToChance: boolean;
  afloat: number;
  /** The cells that it has fired at, in order. */
  fired: Set<string>;
}

const refuse = refuser({ wrong_fleet: 400 });
const cellsBySize = new Map<number, Set<string>>();

/** Bots know ships only by their lengths, and the game knows them by name. */
export function checkShips(layout: string[][], rules: BoardRules): Outcome<Ship[]> {
  const list = (lengths: number[]): string => lengths.toSorted((a, b) => b - a).join(", ");
  const given = list(layout.map((cells) => cells.length));
  const wanted = list(listShips(rules.fleet).map(({ size }) => size));
  if (given === wanted) return checkLayout(rules, nameShips(layout, rules));
  return refuse("wrong_fleet", {
    en: `It gave ships of ${given} cells, not ${wanted}.`,
    es: `Ha dado barcos de ${given} casillas, no de ${wanted}.`,
    ca: `Ha donat vaixells de ${given} caselles, no de ${wanted}.`,
  });
}

export function firingMove(cells: string[], { salvo }: Options): Move {
  return salvo ? { type: "salvo", cells } : { type: "fire", cell: cells[0] as string };
}

/**
 * One match between bots. The arena and the CPU's benchmark play through it. It judges with the game's own
 * checks, but changes its state in place: the engine's referee, which copies, took about as long over a shot
 * as a pipe does. `recordOf` plays its moves again through that one.
 */
export class BotMatch {
  readonly rules: BoardRules;
  readonly options: Options;
  readonly moves: { seat: Seat; move: Move }[] = [];
  /** The seat that fires next, or first. */
  turn: Seat;
  winner?: Seat;
  private readonly cells: Set<string>;
  private readonly sides = bySeat(
    (): Defender => ({ ships: [], leftToChance: false, afloat: 0, fired: new Set() }),
  );

  /** In a `solo`, the first seat takes every turn. */
  constructor(
    options: Partial<Options>,
    readonly seed: string,
    private readonly solo = false,
  ) {
    this.options = {
      ...DEFAULT_OPTIONS,
      placement: "manual",
      ...options,
      opponent: "friend",
      turnSeconds: 0,
    };
    this.rules = boardRules(this.options);
    this.turn = this.options.first;
    this.cells = cellsOfBoard(this.rules.size);
  }

  get shotsDue(): number {
    const { afloat, fired } = this.sides[this.turn];
    return this.options.salvo ? Math.min(afloat, this.cells.size - fired.size) : 1;
  }

  place(seat: Seat, layout: Layout): Outcome<Ship[]> {
    const leftToChance = layout === "random";
    const placed = leftToChance
      ? placeFleet(this.rules, createChance(this.seed)(`fleet/${seat}`).random)
      : checkShips(layout, this.rules);
    if (!placed.ok) return placed;
    const ships = placed.value;
    Object.assign(this.sides[seat], { ships, leftToChance, afloat: ships.length });
    this.moves.push({ seat, move: leftToChance ? { type: "place" } : { type: "place", ships } });
    return placed;
  }

  /** Plays the turn that is due, and gives its shots up to the one that wins. */
  fire(typed: string[]): Outcome<Shot[]> {
    const cells = this.readTargets(typed);
    if (!cells.ok) return cells;
    const seat = this.turn;
    const { fired } = this.sides[seat];
    const enemy = this.sides[otherSeat(seat)];
    const shots: Shot[] = [];
    for (const cell of cells.value) {
      if (enemy.afloat === 0) break;
      const shot = resolveShot(enemy.ships, cell, (part) => fired.has(part));
      fired.add(cell);
      shots.push(shot);
      if (shot.ship) enemy.afloat--;
    }
    this.moves.push({ seat, move: firingMove(cells.value, this.options) });
    const again = this.solo || (this.options.shootAgain && shots[0]?.result !== "miss");
    if (enemy.afloat === 0) this.winner = seat;
    else if (!again) this.turn = otherSeat(seat);
    return ok(shots);
  }

  forfeit(seat: Seat): void {
    this.moves.push({ seat, move: { type: "resign" } });
    this.winner = otherSeat(seat);
  }

  fleetOf(seat: Seat): Ship[] {
    return this.sides[seat].ships;
  }

  shotsBy(seat: Seat): number {
    return this.sides[seat].fired.size;
  }

  /** What a seat has learnt of its opponent by the end. A fleet left to chance shows no habit. */
  seenBy(seat: Seat): PastMatch {
    const { ships, leftToChance, fired } = this.sides[otherSeat(seat)];
    return { fleet: leftToChance ? [] : ships.map(({ cells }) => cells), shots: [...fired] };
  }

  private readTargets(typed: string[]): Outcome<string[]> {
    const cells: string[] = [];
    for (const text of typed) {
      const cell = this.cells.has(text) ? ok(text) : readCell(text, this.rules.size);
      if (!cell.ok) return cell;
      if (this.sides[this.turn].fired.has(cell.value)) return alreadyFired(cell.value);
      if (cells.includes(cell.value)) return repeatedCell(cell.value);
      cells.push(cell.value);
    }
    return cells.length === this.shotsDue ? ok(cells) : wrongSalvoSize(this.shotsDue, cells.length);
  }
}

/** As they are usually spelled, which needs no parsing. */
export function cellsOfBoard(size: number): Set<string> {
  const cells =
    cellsBySize.get(size) ?? new Set(Array.from({ length: size * size }, (_, at) => cellAtIndex(at, size)));
  cellsBySize.set(size, cells);
  return cells;
}
