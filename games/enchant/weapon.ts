export const GENDERS = ["m", "f"] as const;
export type Gender = (typeof GENDERS)[number];

export const MAX_DAMAGE = 1_000_000;
export const MIN_SPEED = 0.01;
export const MAX_SPEED = 100;

/** A weapon as a player brings it. */
export interface Weapon {
  name: string;
  epithet?: string;
  gender?: Gender;
  minDamage: number;
  maxDamage: number;
  speed: number;
}

export const DEFAULT_WEAPON: Weapon = {
  name: "Dagger",
  epithet: "of the Nooblet",
  gender: "f",
  minDamage: 5,
  maxDamage: 10,
  speed: 1.2,
};

export const HAMMER: Weapon = {
  name: "Hammer",
  epithet: "of the Baker",
  minDamage: 12,
  maxDamage: 20,
  speed: 2.4,
};
export const BOW: Weapon = { name: "Bow", epithet: "of the Siesta", minDamage: 6, maxDamage: 13, speed: 1.6 };

/** Reads a typed speed, with a decimal comma or point. The limits are the schema's to check. */
export function parseSpeed(text: string): number | undefined {
  const typed = text.normalize("NFKC").trim().replace(/[,'’]/, ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(typed) ? Number(typed) : undefined;
}

/** Drops the error that binary arithmetic leaves in decimals: 1.7, not 1.7000000000000002. */
export function tidy(number: number): number {
  return Number(number.toFixed(9));
}
