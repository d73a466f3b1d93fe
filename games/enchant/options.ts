import type { Cast } from "./spells.ts";
import { DEFAULT_WEAPON, type Weapon } from "./weapon.ts";

export const MODES = ["simple", "hard"] as const;
export type Mode = (typeof MODES)[number];

/** How many enchantments a weapon has room for. */
export const SLOTS: Record<Mode, number> = { simple: 1, hard: 3 };

export const MAX_WEAPONS = 20;
export const MAX_CASTS = 2000;
export const MAX_SCRIPT_LENGTH = 1000;

export interface Options {
  mode: Mode;
  weapons: Weapon[];
  script?: Cast[];
}

export const DEFAULT_OPTIONS: Options = { mode: "simple", weapons: [DEFAULT_WEAPON] };
