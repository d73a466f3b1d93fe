/** Sums of exact chances can miss 0 or 1 by this much. */
const ROUNDING_ERROR = 1e-12;

/** A chance to show as a percentage with so many decimals: only a certainty is rounded to 0% or 100%. */
export function shortOfCertain(chance: number, decimals: number): number {
  if (chance < ROUNDING_ERROR) return 0;
  if (chance > 1 - ROUNDING_ERROR) return 1;
  const least = 1 / 10 ** (2 + decimals);
  return Math.min(Math.max(chance, least), 1 - least);
}
