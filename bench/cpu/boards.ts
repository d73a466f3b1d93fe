import { type BoardRules, PRESETS, type ShipKind } from "../../games/battleship/model/fleet.ts";

/** A fleet from how many ships there are of each length. */
export function fleetOf(counts: Record<number, number>): ShipKind[] {
  return Object.entries(counts).map(([size, count]) => ({
    name: `ship of ${size}`,
    count,
    size: Number(size),
  }));
}

export const CLASSIC: BoardRules = { size: 10, touching: true, fleet: PRESETS.classic };
export const FLOTA: BoardRules = { size: 10, touching: true, fleet: PRESETS.flota };
export const RUSSIAN: BoardRules = { size: 10, touching: false, fleet: PRESETS.russian };

export const OTHER_BOARDS: Record<string, BoardRules> = {
  "classic, no touching": { ...CLASSIC, touching: false },
  "russian, no touching": RUSSIAN,
  "flota, no touching": { ...FLOTA, touching: false },
  "5 × 5, ships of 3 and 2": { size: 5, touching: true, fleet: fleetOf({ 3: 1, 2: 1 }) },
  "7 × 7, classic": { ...CLASSIC, size: 7 },
  "8 × 8, six ships of 2": { size: 8, touching: true, fleet: fleetOf({ 2: 6 }) },
  "10 × 10, ships of 5, 4, 4, 3": { size: 10, touching: true, fleet: fleetOf({ 5: 1, 4: 2, 3: 1 }) },
  "12 × 12, ships of 7, 6, 5, 4": { size: 12, touching: true, fleet: fleetOf({ 7: 1, 6: 1, 5: 1, 4: 1 }) },
  "15 × 15, classic": { ...CLASSIC, size: 15 },
  "26 × 26, classic": { ...CLASSIC, size: 26 },
};

const ONE_OF_EACH = Object.fromEntries(Array.from({ length: 26 }, (_, index) => [index + 1, 1]));

/** The most ships, the most cells and the most lengths that the rules allow. */
export const LARGEST_BOARDS: Record<string, BoardRules> = {
  "100 ships of 2 to 5": { size: 26, touching: true, fleet: fleetOf({ 5: 25, 4: 25, 3: 25, 2: 25 }) },
  "100 ships of 5 to 7": { size: 26, touching: true, fleet: fleetOf({ 7: 30, 6: 40, 5: 30 }) },
  "100 ships, no touching": { size: 26, touching: false, fleet: fleetOf({ 3: 15, 2: 35, 1: 50 }) },
  "100 ships of 26 lengths": {
    size: 26,
    touching: true,
    fleet: fleetOf({ ...ONE_OF_EACH, 1: 25, 2: 26, 3: 26 }),
  },
};
