// How long a tournament takes. docs/rooms.md states the assumptions.
import { boardRules, listShips } from "../../../games/battleship/model/fleet.ts";
import type { Options } from "../../../games/battleship/model/options.ts";

/** The least and the most. */
export type Bounds = [number, number];

/** A guess at brisk and at slow players. No class has been timed. */
const SECONDS_A_SHOT: Bounds = [3, 5];
const PLACING_MINUTES = 1;
/** Divided by the length of the shortest ship, the share of the water that is fired at. */
const SEARCHED = 0.8;
/** Where ships may not touch, each wreck rules out the water around it. */
const SEARCHED_APART = 0.65;

/** Roughly the shots that a sensible player needs, fitted to the CPU's figures in docs/cpu.md. */
export function shotsToWin(options: Options): number {
  const lengths = listShips(boardRules(options).fleet).map(({ size }) => size);
  const cells = lengths.reduce((sum, length) => sum + length, 0);
  const specks = lengths.filter((length) => length === 1).length;
  const share = specks > 0 ? specks / (specks + 1) : SEARCHED / Math.min(...lengths);
  return cells + (options.size ** 2 - cells) * share * (options.touching ? 1 : SEARCHED_APART);
}

export function matchMinutes(options: Options): Bounds {
  const placing = options.placement === "manual" ? PLACING_MINUTES : 0;
  const at = (seconds: number): number =>
    placing + (2 * shotsToWin(options) * Math.min(seconds, options.turnSeconds || seconds)) / 60;
  return [at(SECONDS_A_SHOT[0]), at(SECONDS_A_SHOT[1])];
}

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
