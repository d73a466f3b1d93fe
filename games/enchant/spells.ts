/** Stored matches depend on this order, so it never changes. */
export const SPELLS = ["ice", "fire", "lifesteal", "agility", "strength"] as const;
export type Spell = (typeof SPELLS)[number];

/** What every spell adds to its attribute. */
export const SPELL_POINTS = 5;

/** One cast in this many loses an enchantment, if the weapon has one. */
export const LOSS_ONE_IN = 10;

/** What a cast comes to. */
export type Cast = Spell | "lose";
export const CASTS = [...SPELLS, "lose"] as const;

export function bySpell<T>(make: (spell: Spell) => T): Record<Spell, T> {
  return Object.fromEntries(SPELLS.map((spell) => [spell, make(spell)])) as Record<Spell, T>;
}

export function missingSpells(enchantments: Spell[]): Spell[] {
  return SPELLS.filter((spell) => !enchantments.includes(spell));
}

export function isPossible(cast: Cast, enchantments: Spell[]): boolean {
  return cast === "lose" ? enchantments.length > 0 : !enchantments.includes(cast);
}

/** A loss takes the latest enchantment, and on a full weapon the new spell takes its place. */
export function afterCast(enchantments: Spell[], cast: Cast, slots: number): Spell[] {
  return cast === "lose" ? enchantments.slice(0, -1) : [...enchantments.slice(0, slots - 1), cast];
}
