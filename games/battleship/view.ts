import type { Chance } from "../../engine/chance.ts";
import { bySeat, SEATS, type Viewer } from "../../engine/seat.ts";
import { fleetSalt } from "./commitment.ts";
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
