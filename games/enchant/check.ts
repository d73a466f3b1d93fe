import type { Refused } from "../../engine/outcome.ts";
import { MAX_WEAPONS, type Options, SLOTS } from "./options.ts";
import { badScript, simpleHasOneWeapon } from "./refusals.ts";
import { afterCast, type Cast, isPossible, type Spell } from "./spells.ts";

export function checkOptions({ mode, weapons, script = [] }: Options): Refused | undefined {
  if (mode === "hard") return checkLosses(script);
  return weapons.length > 1 ? simpleHasOneWeapon() : checkOnOneWeapon(script);
}

function checkOnOneWeapon(script: Cast[]): Refused | undefined {
  let enchantments: Spell[] = [];
  for (const [index, cast] of script.entries()) {
    if (!isPossible(cast, enchantments)) return badScript(cast, index);
    enchantments = afterCast(enchantments, cast, SLOTS.simple);
  }
  return undefined;
}

/**
 * In hard mode the player picks the weapon and may add more, so only a loss with nothing left to
 * lose is sure to be wrong. A repeated spell is refused at its cast, if that weapon has it.
 */
function checkLosses(script: Cast[]): Refused | undefined {
  let mostHeld = 0;
  for (const [index, cast] of script.entries()) {
    mostHeld = cast === "lose" ? mostHeld - 1 : Math.min(mostHeld + 1, MAX_WEAPONS * SLOTS.hard);
    if (mostHeld < 0) return badScript(cast, index);
  }
  return undefined;
}
