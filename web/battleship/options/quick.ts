import { otherSeat } from "../../../engine/seat.ts";
import { PRESET_NAMES } from "../../../games/battleship/fleet.ts";
import type { Options } from "../../../games/battleship/options.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Match } from "../../../worker/api/contract.ts";
import { load, save } from "../../shell/storage.ts";

const STORED = "battleship.options";

export function rememberOptions(options: Options): void {
  save(STORED, options);
}

/** Who starts changes with each rematch. A new match goes back to what the player chose. */
export function optionsAfter({ options, series }: Match<Battleship>): Options {
  return series.number % 2 === 1 ? options : { ...options, first: otherSeat(options.first) };
}

/** A one-click start keeps the player's level, and nothing else. */
export function quickOptions(start: string | null): Partial<Options> {
  const remembered = load<Partial<Options>>(STORED) ?? {};
  const { level } = remembered;
  const habits = level && { level };
  const forTwo = { ...habits, fleet: "classic", opponent: "friend", placement: "manual" } as const;
  if (start === "friend") return forTwo;
  if (start === "together") return { ...forTwo, turnSeconds: 0 };
  const fleet = PRESET_NAMES.find((name) => name === start);
  return fleet ? { ...habits, fleet } : remembered;
}
