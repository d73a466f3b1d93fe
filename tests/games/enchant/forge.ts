import type { Item } from "../../../games/enchant/types.ts";
import type { Weapon } from "../../../games/enchant/weapon.ts";
import { startMatch } from "../test-match.ts";

export const HAMMER: Weapon = { name: "Martillo", gender: "m", minDamage: 8, maxDamage: 12, speed: 2 };

/** A match in which the whole script has been cast on the first weapon. */
export function afterScript(mode: string, script: string[], weapons?: Weapon[], seed?: string) {
  const match = startMatch("enchant", { mode, script, weapons }, seed);
  for (const _cast of script) match.play({ type: "enchant" });
  return match;
}

export function forged(script: string[], weapon?: Weapon, mode = "hard") {
  return afterScript(mode, script, weapon && [weapon]).view.weapons[0] as Item;
}
