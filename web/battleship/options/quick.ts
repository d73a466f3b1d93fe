import { PRESET_NAMES } from "../../../games/battleship/fleet.ts";
import type { Options } from "../../../games/battleship/options.ts";
import { load, save } from "../../shell/storage.ts";

const STORED = "battleship.options";

export function rememberOptions(options: Options): void {
  save(STORED, options);
}

/** A one-click start keeps the player's level and clock, which suit any fleet. */
export function quickOptions(start: string | null): Partial<Options> {
  const remembered = load<Partial<Options>>(STORED) ?? {};
  const { level, turnSeconds } = remembered;
  const habits = { ...(level && { level }), ...(turnSeconds !== undefined && { turnSeconds }) };
  if (start === "friend") return { ...habits, fleet: "classic", opponent: "friend", placement: "manual" };
  const fleet = PRESET_NAMES.find((name) => name === start);
  return fleet ? { ...habits, fleet } : remembered;
}
