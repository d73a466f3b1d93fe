import { type Chance, sha256Hex } from "../../engine/chance.ts";
import { bySeat, SEATS, type Seat, type Viewer } from "../../engine/seat.ts";
import { type Ship, spellFleet } from "./model/fleet.ts";
import type { Reveal, State, View } from "./model/types.ts";
import { isPlaced, turn } from "./phase.ts";

export function view(state: State, viewer: Viewer, ended: boolean): View {
  return {
    phase: turn(state) === null ? "placing" : "firing",
    paused: state.paused && !ended,
    missedTurns: state.missedTurns,
    boards: bySeat((seat) => {
      const board = state.boards[seat];
      return {
        placed: isPlaced(board),
        ships: ended || seat === viewer ? board.ships : board.sunk,
        marks: board.marks,
        inventory: board.inventory,
      };
    }),
  };
}

export function reveal({ boards }: State, chance: Chance): Reveal {
  const placed = SEATS.filter((seat) => isPlaced(boards[seat]));
  return {
    fleets: placed.map((seat) => ({ seat, ships: boards[seat].ships, salt: fleetSalt(seat, chance) })),
  };
}

const SALT_DIGITS = 32;

export function fleetSalt(seat: Seat, chance: Chance): string {
  const stream = chance(`salt/${seat}`);
  return Array.from({ length: SALT_DIGITS }, () => stream.below(16).toString(16)).join("");
}

/** Binds a seat to its fleet. The salt keeps anyone from trying layouts against the hash. */
export function commitFleet(ships: Ship[], seat: Seat, chance: Chance): string {
  return sha256Hex(`${fleetSalt(seat, chance)}\n${spellFleet(ships)}`);
}
