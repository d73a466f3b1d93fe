// How long a match takes. docs/rooms.md states the assumptions.
import { boardRules, listShips } from "./fleet.ts";
import type { Options } from "./options.ts";

/** The least and the most. */
export type Bounds = [number, number];

/** A guess at brisk and at slow players. No class has been timed. */
const SECONDS_A_SHOT: Bounds = [3, 5];
const PLACING_MINUTES = 1;
/** Divided by the length of the shortest ship, the share of the water that is fired at. */
const SEARCHED = 0.8;
/** Where ships may not touch, each wreck rules out the water around it. */
const SEARCHED_APART = 0.65;
/** A salvo is of the ships afloat, and more of its shots are wasted, so it is worth this share of a shot a ship. */
const SALVO_WORTH = 0.5;

/** Roughly the shots that a sensible player needs, fitted to the CPU's figures in docs/cpu.md. */
export function shotsToWin(options: Options): number {
  const lengths = listShips(boardRules(options).fleet).map(({ size }) => size);
  const cells = lengths.reduce((sum, length) => sum + length, 0);
  const specks = lengths.filter((length) => length === 1).length;
  const share = specks > 0 ? specks / (specks + 1) : SEARCHED / Math.min(...lengths);
  return cells + (options.size ** 2 - cells) * share * (options.touching ? 1 : SEARCHED_APART);
}

/** Of both players together. */
export function matchMoves(options: Options): number {
  const ships = listShips(boardRules(options).fleet).length;
  return (2 * shotsToWin(options)) / (options.salvo ? Math.max(ships * SALVO_WORTH, 1) : 1);
}

export function matchMinutes(options: Options): Bounds {
  const placing = options.placement === "manual" ? PLACING_MINUTES : 0;
  const at = (seconds: number): number =>
    placing + (2 * shotsToWin(options) * Math.min(seconds, options.turnSeconds || seconds)) / 60;
  return [at(SECONDS_A_SHOT[0]), at(SECONDS_A_SHOT[1])];
}

export function roundsMinutes(options: Options, rounds: number, breakSeconds: number): Bounds {
  return matchMinutes(options).map(
    (minutes) => rounds * minutes + ((rounds - 1) * breakSeconds) / 60,
  ) as Bounds;
}
