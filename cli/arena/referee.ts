import { formatOf } from "../../engine/format.ts";
import type { MatchEvent } from "../../engine/game.ts";
import { type Outcome, ok, refuser } from "../../engine/outcome.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { type Played, type Position, Referee } from "../../engine/referee.ts";
import { otherSeat, SEATS, type Seat } from "../../engine/seat.ts";
import { type BoardRules, boardRules, listShips, type Ship } from "../../games/battleship/fleet.ts";
import { battleship } from "../../games/battleship/index.ts";
import type { Shot } from "../../games/battleship/marks.ts";
import { nameShips } from "../../games/battleship/opponent.ts";
import { DEFAULT_OPTIONS, type Options } from "../../games/battleship/options.ts";
import type { Battleship, Move, PastMatch } from "../../games/battleship/types.ts";

/** Each ship's cells, in any order, or a request to be placed by chance. */
export type Layout = string[][] | "random";

const ID_DIGITS = 16;
const refuse = refuser({ wrong_fleet: 400 });

/** Bots know ships only by their lengths, and the game knows them by name. */
export function placingMove(layout: Layout, rules: BoardRules): Outcome<Move> {
  if (layout === "random") return ok({ type: "place" });
  const list = (lengths: number[]): string => lengths.toSorted((a, b) => b - a).join(", ");
  const given = list(layout.map((cells) => cells.length));
  const wanted = list(listShips(rules.fleet).map(({ size }) => size));
  if (given === wanted) return ok({ type: "place", ships: nameShips(layout, rules) });
  return refuse("wrong_fleet", {
    en: `It gave ships of ${given} cells, not ${wanted}.`,
    es: `Ha dado barcos de ${given} casillas, no de ${wanted}.`,
    ca: `Ha donat vaixells de ${given} caselles, no de ${wanted}.`,
  });
}

export function firingMove(cells: string[], _options: Options): Move {
  return { type: "fire", cell: cells[0] as string };
}

/** One match between bots, on the server's own referee and with no server. Both arenas play through it. */
export class Bout {
  readonly rules: BoardRules;
  readonly options: Options;
  private readonly referee: Referee<Battleship>;
  private position: Position<Battleship>;
  private readonly moves: Played<Battleship>[] = [];
  private readonly events: MatchEvent<Battleship>[];
  private readonly leftToChance = new Set<Seat>();

  /** In a `solo`, seat 0 takes every turn. */
  constructor(
    options: Partial<Options>,
    seed: string,
    readonly solo = false,
  ) {
    this.options = {
      ...DEFAULT_OPTIONS,
      placement: "manual",
      ...options,
      opponent: "friend",
      turnSeconds: 0,
    };
    this.rules = boardRules(this.options);
    const startedAt = new Date().toISOString();
    const terms = { game: "battleship", options: this.options, seed, practice: true, startedAt };
    this.referee = new Referee(battleship, terms);
    ({ position: this.position, events: this.events } = this.referee.begin());
    for (const seat of SEATS) this.play(seat, { type: "join" });
  }

  /** The seat that fires next, or first. */
  get turn(): Seat {
    return this.position.state.turn;
  }

  get shotsDue(): number {
    return 1;
  }

  get winner(): Seat | undefined {
    return this.position.result?.winner ?? undefined;
  }

  place(seat: Seat, layout: Layout): Outcome<unknown> {
    if (layout === "random") this.leftToChance.add(seat);
    const move = placingMove(layout, this.rules);
    return move.ok ? this.play(seat, move.value) : move;
  }

  /** Plays the turn that is due, and gives its shots. */
  fire(cells: string[]): Outcome<Shot[]> {
    const played = this.play(this.turn, firingMove(cells, this.options));
    if (!played.ok) return played;
    if (this.solo) this.position = { ...this.position, state: { ...this.position.state, turn: 0 } };
    const shots = played.value.filter((event) => event.type === "shot");
    return ok(shots.map(({ cell, result, ship }) => (ship ? { cell, result, ship } : { cell, result })));
  }

  forfeit(seat: Seat): void {
    this.play(seat, { type: "resign" });
  }

  fleetOf(seat: Seat): Ship[] {
    return this.position.state.boards[seat].ships;
  }

  shotsBy(seat: Seat): string[] {
    return this.events.flatMap((event) => (event.type === "shot" && event.seat === seat ? event.cell : []));
  }

  /** What a seat has learnt of its opponent by the end. A fleet left to chance shows no habit. */
  seenBy(seat: Seat): PastMatch {
    const other = otherSeat(seat);
    const fleet = this.leftToChance.has(other) ? [] : this.fleetOf(other).map(({ cells }) => cells);
    return { fleet, shots: this.shotsBy(other) };
  }

  record(): MatchRecord<Battleship> {
    const { referee, moves, events } = this;
    const { commitment, terms } = referee;
    const result = this.position.result as MatchRecord<Battleship>["result"];
    const format = formatOf(battleship, this.options, moves);
    return { format, id: commitment.slice(0, ID_DIGITS), ...terms, commitment, result, moves, events };
  }

  private play(seat: Seat, move: Played<Battleship>["move"]): Outcome<MatchEvent<Battleship>[]> {
    const played = this.referee.play(this.position, { at: this.referee.terms.startedAt, seat, move });
    if (!played.ok) return played;
    const { position, moves, events } = played.value;
    this.position = position;
    this.moves.push(...moves);
    this.events.push(...events);
    return ok(events);
  }
}
