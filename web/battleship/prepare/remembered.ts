import type { BoardRules, Ship } from "../../../games/battleship/fleet.ts";
import { checkLayout } from "../../../games/battleship/placement/layout.ts";
import { load, save } from "../../shell/storage.ts";

const STORED = "battleship.layouts";
/** Newest first. There are several so that trying another fleet does not lose this one's layout. */
const KEPT_LAYOUTS = 8;

export function lastLayout(rules: BoardRules): Ship[] | undefined {
  return load<Ship[][]>(STORED)?.find((ships) => checkLayout(rules, ships).ok);
}

export function rememberLayout(rules: BoardRules, ships: Ship[]): void {
  const others = load<Ship[][]>(STORED)?.filter((old) => !checkLayout(rules, old).ok) ?? [];
  save(STORED, [ships, ...others].slice(0, KEPT_LAYOUTS));
}
