import type { Seat } from "../../../engine/seat.ts";
import type { PresetName, ShipKind } from "./fleet.ts";

export const LEVELS = ["easy", "normal", "hard", "admiral"] as const;
export type Level = (typeof LEVELS)[number];

export const OPPONENTS = ["cpu", "friend"] as const;
export const PLACEMENTS = ["random", "manual"] as const;
export const MAX_TURN_SECONDS = 7 * 24 * 60 * 60;
export const MISSED_TURNS_TO_FORFEIT = 3;
/** How many earlier matches the admiral learns from. */
export const MATCHES_REMEMBERED = 20;

export interface Options {
  size: number;
  fleet: PresetName | ShipKind[];
  touching: boolean;
  shootAgain: boolean;
  turnSeconds: number;
  opponent: (typeof OPPONENTS)[number];
  level: Level;
  placement: (typeof PLACEMENTS)[number];
  first: Seat;
  /** A turn is one shot for each of the shooter's ships afloat. Never false: a plain match lacks the option. */
  salvo?: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  size: 10,
  fleet: "flota",
  touching: true,
  shootAgain: false,
  turnSeconds: 60,
  opponent: "cpu",
  level: "hard",
  placement: "random",
  first: 0,
};
