import type { BoardRules, Ship } from "../../../../games/battleship/model/fleet.ts";
import { placeEvenly } from "../../../../games/battleship/placement/even.ts";

/** Only a tight fleet loads the search that packs it. */
export async function randomLayout(rules: BoardRules): Promise<Ship[]> {
  const even = placeEvenly(rules, Math.random);
  if (even) return even;
  const { placeFleet } = await import("../../../../games/battleship/placement/place.ts");
  const placed = placeFleet(rules, Math.random);
  if (!placed.ok) throw new Error(`The server accepted this fleet, yet: ${placed.refusal.code}`);
  return placed.value;
}
