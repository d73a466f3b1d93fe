export const MAX_SHIPS = 100;
export const MAX_SHIP_KINDS = 26;

export interface ShipKind {
  name: string;
  count: number;
  size: number;
}

/** A ship on a board. Its cells run from the top left. */
export interface Ship {
  name: string;
  cells: string[];
}

/** All that decides where ships may lie. */
export interface BoardRules {
  size: number;
  touching: boolean;
  fleet: ShipKind[];
}

export const PRESET_NAMES = ["flota", "classic", "russian"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** Stored matches name their preset, so a preset never changes. */
export const PRESETS: Record<PresetName, ShipKind[]> = {
  flota: [
    { name: "carrier", count: 1, size: 5 },
    { name: "cruiser", count: 2, size: 4 },
    { name: "destroyer", count: 3, size: 3 },
    { name: "frigate", count: 2, size: 2 },
    { name: "submarine", count: 4, size: 1 },
  ],
  classic: [
    { name: "carrier", count: 1, size: 5 },
    { name: "battleship", count: 1, size: 4 },
    { name: "cruiser", count: 1, size: 3 },
    { name: "submarine", count: 1, size: 3 },
    { name: "destroyer", count: 1, size: 2 },
  ],
  russian: [
    { name: "battleship", count: 1, size: 4 },
    { name: "cruiser", count: 2, size: 3 },
    { name: "destroyer", count: 3, size: 2 },
    { name: "submarine", count: 4, size: 1 },
  ],
};

export function boardRules(options: {
  size: number;
  touching: boolean;
  fleet: PresetName | ShipKind[];
}): BoardRules {
  const { size, touching, fleet } = options;
  return { size, touching, fleet: typeof fleet === "string" ? PRESETS[fleet] : fleet };
}

/** One entry for each ship, in the fleet's order. */
export function listShips(fleet: ShipKind[]): { name: string; size: number }[] {
  return fleet.flatMap(({ name, count, size }) => Array.from({ length: count }, () => ({ name, size })));
}

export function nameShips(layout: string[][], { fleet }: BoardRules): Ship[] {
  const unnamed = [...layout];
  return listShips(fleet).map(({ name, size }) => {
    const index = unnamed.findIndex((cells) => cells.length === size);
    return { name, cells: unnamed.splice(index, 1).flat() };
  });
}

/** A layout as text, which is the same only for the same ships in the same order. */
export function spellFleet(ships: Ship[]): string {
  return ships.map(({ name, cells }) => `${name}:${cells.join(",")}`).join("\n");
}
