import type { Chance } from "../../engine/chance.ts";
import type { MoveContext, Step } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { bySeat, otherSeat, type Seat, withSeat } from "../../engine/seat.ts";
import { commitFleet } from "./commitment.ts";
import { boardRules, type Ship } from "./fleet.ts";
import { blankMarks, MARKS, markAt, resolveShot, withShot } from "./marks.ts";
import { MISSED_TURNS_TO_FORFEIT, type Options } from "./options.ts";
import { checkLayout } from "./placement/layout.ts";
import { placeFleet } from "./placement/place.ts";
import { alreadyPlaced, cannotCancel, cannotPause, placementIsRandom } from "./refusals.ts";
import { readTarget } from "./target.ts";
import type { Battleship, Board, Move, State } from "./types.ts";
import { isUnderWay } from "./under-way.ts";

export function setup(options: Options): Step<Battleship> {
  const boards = bySeat((): Board => ({ ships: [], sunk: [], marks: blankMarks(options.size) }));
  return { state: { options, boards, turn: options.first, paused: false, missedTurns: [0, 0] }, events: [] };
}

export function isPlaced(board: Board): boolean {
  return board.ships.length > 0;
}

export function turn(state: State): Seat | null {
  return state.boards.every(isPlaced) ? state.turn : null;
}

export function clockSeconds(state: State): number {
  return state.paused || turn(state) === null ? 0 : state.options.turnSeconds;
}

export function apply(state: State, seat: Seat, move: Move, context: MoveContext): Outcome<Step<Battleship>> {
  switch (move.type) {
    case "place":
      if (context.waiting && state.options.placement === "random") return placementIsRandom();
      return place(state, seat, move.ships, context.chance);
    case "fire":
      return fire(state, seat, move.cell);
    case "pause":
      if (state.options.opponent !== "cpu" || clockSeconds(state) === 0) return cannotPause();
      return ok({ state: { ...state, paused: true }, events: [{ type: "paused", seat }] });
    case "cancel":
      if (isUnderWay(state)) return cannotCancel();
      return ok({
        state,
        events: [{ type: "cancelled", seat }],
        result: { winner: null, reason: "cancelled" },
      });
    case "resign":
      return ok({
        state,
        events: [{ type: "resigned", seat }],
        result: context.waiting
          ? { winner: null, reason: "cancelled" }
          : { winner: otherSeat(seat), reason: "resigned" },
      });
  }
}

export function timeout(state: State, seat: Seat): Step<Battleship> {
  const missed = state.missedTurns[seat] + 1;
  const forfeits = state.options.opponent === "friend" && missed >= MISSED_TURNS_TO_FORFEIT;
  return {
    state: { ...state, turn: otherSeat(seat), missedTurns: withSeat(state.missedTurns, seat, missed) },
    events: [],
    result: forfeits ? { winner: otherSeat(seat), reason: "forfeit" } : undefined,
  };
}

function place(
  state: State,
  seat: Seat,
  given: Ship[] | undefined,
  chance: Chance,
): Outcome<Step<Battleship>> {
  const board = state.boards[seat];
  if (isPlaced(board)) return alreadyPlaced();
  const rules = boardRules(state.options);
  const layout = given ? checkLayout(rules, given) : placeFleet(rules, chance(`fleet/${seat}`).random);
  if (!layout.ok) return layout;
  const ships = layout.value;
  return ok({
    state: { ...state, boards: withSeat(state.boards, seat, { ...board, ships }) },
    events: [{ type: "placed", seat, commitment: commitFleet(ships, seat, chance) }],
    played: { type: "place", ships },
  });
}

function fire(state: State, seat: Seat, typed: string): Outcome<Step<Battleship>> {
  const enemy = otherSeat(seat);
  const board = state.boards[enemy];
  const cell = readTarget(typed, board.marks);
  if (!cell.ok) return cell;

  const shot = resolveShot(board.ships, cell.value, (part) => markAt(board.marks, part) === MARKS.hit);
  const sunk = shot.ship ? [...board.sunk, shot.ship] : board.sunk;
  return ok({
    state: {
      options: state.options,
      boards: withSeat(state.boards, enemy, { ships: board.ships, sunk, marks: withShot(board.marks, shot) }),
      turn: state.options.shootAgain && shot.result !== "miss" ? seat : enemy,
      paused: false,
      missedTurns: withSeat(state.missedTurns, seat, 0),
    },
    events: [{ type: "shot", seat, ...shot }],
    result: sunk.length === board.ships.length ? { winner: seat, reason: "fleet_sunk" } : undefined,
    played: { type: "fire", cell: shot.cell },
  });
}
