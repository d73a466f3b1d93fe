import type { Chance } from "../../engine/chance.ts";
import type { Game, MoveContext, Step } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { bySeat, otherSeat, SEATS, type Seat, withSeat } from "../../engine/seat.ts";
import { boardRules, type Ship } from "./model/fleet.ts";
import { blankMarks, MARKS, markAt, resolveShot, type Shot, withShot } from "./model/marks.ts";
import { MISSED_TURNS_TO_FORFEIT, type Options } from "./model/options.ts";
import {
  alreadyPlaced,
  cannotCancel,
  cannotPause,
  noSalvos,
  placementIsRandom,
  salvoRequired,
} from "./model/refusals.ts";
import { readTarget } from "./model/target.ts";
import type { Battleship, Board, Inventory, Move, State } from "./model/types.ts";
import { isPlaced, isUnderWay, turn } from "./phase.ts";
import { checkLayout } from "./placement/layout.ts";
import { placeFleet } from "./placement/place.ts";
import { readSalvo } from "./salvo.ts";
import { commitFleet, view } from "./view.ts";

export function setup(options: Options): Step<Battleship> {
  const inventory = inventoryOf(options, []);
  const boards = bySeat((): Board => ({ ships: [], sunk: [], inventory, marks: blankMarks(options.size) }));
  return { state: { options, boards, turn: options.first, paused: false, missedTurns: [0, 0] }, events: [] };
}

function inventoryOf(options: Options, sunk: Ship[]): Inventory {
  return boardRules(options).fleet.map(({ name, count, size }) => {
    const afloat = count - sunk.filter((ship) => ship.name === name).length;
    return { name, count, size, afloat };
  });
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
      return fireOne(state, seat, move.cell);
    case "salvo":
      return fireSalvo(state, seat, move.cells);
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

function fireOne(state: State, seat: Seat, typed: string): Outcome<Step<Battleship>> {
  if (state.options.salvo) return salvoRequired();
  const cell = readTarget(typed, state.boards[otherSeat(seat)].marks);
  return cell.ok
    ? ok({ ...fire(state, seat, [cell.value]), played: { type: "fire", cell: cell.value } })
    : cell;
}

function fireSalvo(state: State, seat: Seat, typed: string[]): Outcome<Step<Battleship>> {
  if (!state.options.salvo) return noSalvos();
  const cells = readSalvo(typed, view(state, seat, false), seat);
  return cells.ok
    ? ok({ ...fire(state, seat, cells.value), played: { type: "salvo", cells: cells.value } })
    : cells;
}

/** Takes one turn's shots in order, up to the one that wins. */
function fire(state: State, seat: Seat, cells: string[]): Step<Battleship> {
  const enemy = otherSeat(seat);
  const { ships } = state.boards[enemy];
  let { sunk, inventory, marks } = state.boards[enemy];
  const shots: Shot[] = [];
  for (const cell of cells) {
    if (sunk.length === ships.length) break;
    const shot = resolveShot(ships, cell, (part) => markAt(marks, part) === MARKS.hit);
    if (shot.ship) {
      sunk = [...sunk, shot.ship];
      inventory = inventoryOf(state.options, sunk);
    }
    marks = withShot(marks, shot);
    shots.push(shot);
  }
  return {
    state: {
      options: state.options,
      boards: withSeat(state.boards, enemy, { ships, sunk, inventory, marks }),
      turn: state.options.shootAgain && shots[0]?.result !== "miss" ? seat : enemy,
      paused: false,
      missedTurns: withSeat(state.missedTurns, seat, 0),
    },
    events: shots.map((shot) => ({ type: "shot", seat, ...shot })),
    result: sunk.length === ships.length ? { winner: seat, reason: "fleet_sunk" } : undefined,
  };
}

export const standIn: Game<Battleship>["standIn"] = {
  cancel: (state) => (isUnderWay(state) ? undefined : { type: "cancel" }),
  cancelled: "cancelled",
  pause(state) {
    const away = state.options.opponent === "cpu" && state.missedTurns[0] >= MISSED_TURNS_TO_FORFEIT;
    return away && clockSeconds(state) > 0 ? { seat: 0, move: { type: "pause" } } : undefined;
  },
  prepare({ boards }) {
    const seat = SEATS.find((seat) => !isPlaced(boards[seat]));
    return seat === undefined ? undefined : { seat, move: { type: "place" } };
  },
};
