import { type BoardRules, boardRules, type Ship } from "../../../../games/battleship/model/fleet.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { checkLayout } from "../../../../games/battleship/placement/layout.ts";
import { placeEvenly } from "../../../../games/battleship/placement/scatter.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import { keep, keptMatch } from "../../../storage/matches.ts";
import { load, save } from "../../../storage/storage.ts";

const STORED = "battleship.layouts";
/** Newest first. There are several so that trying another fleet does not lose this one's layout. */
const KEPT_LAYOUTS = 8;

/** The layouts that the editor may open on in one match. */
export interface Layouts {
  /** As the player left it in this match, ships on bad spots included. */
  draft?: Ship[];
  /** The last one sent under these rules. */
  last?: Ship[];
  /** The end of a match shows both fleets, so a friend, or anyone in a rematch, may know the last one. */
  lastMayBeKnown: boolean;
  keepDraft(ships: Ship[]): void;
  keepAsLast(ships: Ship[]): void;
}

export function layoutsFor({ id, options, series }: Match<Battleship>): Layouts {
  const rules = boardRules(options);
  const { draft, tokens } = keptMatch(id);
  return {
    draft: draft as Ship[] | undefined,
    // Two on one device have no last one, and leave none: either would show a fleet to the other.
    last: tokens ? undefined : load<Ship[][]>(STORED)?.find((ships) => checkLayout(rules, ships).ok),
    lastMayBeKnown: options.opponent === "friend" || series.number > 1,
    keepDraft: (ships) => keep(id, { draft: ships }),
    keepAsLast: (ships) => tokens || rememberLayout(rules, ships),
  };
}

function rememberLayout(rules: BoardRules, ships: Ship[]): void {
  const others = load<Ship[][]>(STORED)?.filter((old) => !checkLayout(rules, old).ok) ?? [];
  save(STORED, [ships, ...others].slice(0, KEPT_LAYOUTS));
}

/** Only a tight fleet loads the search that packs it. */
export async function randomLayout(rules: BoardRules): Promise<Ship[]> {
  const even = placeEvenly(rules, Math.random);
  if (even) return even;
  const { placeFleet } = await import("../../../../games/battleship/placement/place.ts");
  const placed = placeFleet(rules, Math.random);
  if (!placed.ok) throw new Error(`The server accepted this fleet, yet: ${placed.refusal.code}`);
  return placed.value;
}
