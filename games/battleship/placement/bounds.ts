import type { BoardRules } from "../fleet.ts";

/**
 * Whether counting alone shows that ships of these lengths cannot fit. Without touching, a ship and
 * the water to its right and below are one block two cells wide, on a board one cell larger.
 */
export function provablyTooLarge({ size, touching }: BoardRules, lengths: number[]): boolean {
  const margin = touching ? 0 : 1;
  const side = size + margin;
  const total = (needs: (block: number) => number): number =>
    lengths.reduce((sum, length) => sum + needs(length + margin), 0);

  if (lengths.some((length) => length > size)) return true;
  // Every 2 × 2 of a block covers one cell whose row and column are both odd.
  if (!touching && total((block) => Math.floor(block / 2)) > Math.floor(side / 2) ** 2) return true;
  // Colour the diagonals in turn with k colours: any k cells in a line hold one of the rarest.
  for (let k = 1; k <= side; k++) {
    const spare = side % k;
    const rarest = (side ** 2 - Math.min(spare, k - spare) ** 2) / k;
    if (total((block) => (1 + margin) * Math.floor(block / k)) > rarest) return true;
  }
  return false;
}
