import type { Mode } from "./options.ts";
import { SPELL_POINTS, type Spell } from "./spells.ts";
import type { Item } from "./types.ts";
import { tidy, type Weapon } from "./weapon.ts";

const AGILITY_POINTS_A_SPEED = 10;

/** A weapon with its enchantments and the figures that follow from them. */
export function makeItem(weapon: Weapon, enchantments: Spell[], mode: Mode): Item {
  const baseSpeed = tidy(weapon.speed);
  if (mode === "simple") return { ...weapon, baseSpeed, speed: baseSpeed, enchantments };
  const agility = enchantments.includes("agility") ? SPELL_POINTS : 0;
  const speed = tidy(baseSpeed + agility / AGILITY_POINTS_A_SPEED);
  const dps = tidy((weapon.minDamage + weapon.maxDamage) / 2 / speed);
  return { ...weapon, baseSpeed, speed, enchantments, dps };
}
