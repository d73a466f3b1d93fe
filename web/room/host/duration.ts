// How long a tournament takes. docs/rooms.md states the assumptions.
import { type Bounds, matchMinutes } from "../../../games/battleship/model/length.ts";
import type { Options } from "../../../games/battleship/model/options.ts";

/** `asked` is the host's own number, which a round robin can only be cut short by. */
export function countRounds(pairing: "swiss" | "round-robin", players: number, asked?: number): number {
  if (pairing === "swiss") return asked ?? Math.ceil(Math.log2(players));
  return Math.min(players - 1 + (players % 2), asked ?? Number.POSITIVE_INFINITY);
}

export function roundsMinutes(options: Options, rounds: number, breakSeconds: number): Bounds {
  return matchMinutes(options).map(
    (minutes) => rounds * minutes + ((rounds - 1) * breakSeconds) / 60,
  ) as Bounds;
}
