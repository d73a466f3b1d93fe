import type { Game } from "../../engine/game.ts";
import { SEATS } from "../../engine/seat.ts";
import { MISSED_TURNS_TO_FORFEIT } from "./options.ts";
import { isPlaced } from "./phase.ts";
import { clockSeconds } from "./rules.ts";
import type { Battleship } from "./types.ts";
import { isUnderWay } from "./under-way.ts";

export const standIn: Game<Battleship>["standIn"] = {
  cancel: (state) => (isUnderWay(state) ? undefined : { type: "cancel" }),
  pause(state) {
    const away = state.options.opponent === "cpu" && state.missedTurns[0] >= MISSED_TURNS_TO_FORFEIT;
    return away && clockSeconds(state) > 0 ? { seat: 0, move: { type: "pause" } } : undefined;
  },
  prepare({ boards }) {
    const seat = SEATS.find((seat) => !isPlaced(boards[seat]));
    return seat === undefined ? undefined : { seat, move: { type: "place" } };
  },
};
