import { type Outcome, ok } from "../../../engine/outcome.ts";
import { at } from "../inference/numbers.ts";
import { cellAtIndex } from "../model/cells.ts";
import type { Hint } from "../model/coach-schema.ts";
import type { BoardRules } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";
import { noFleetFits } from "../model/refusals.ts";
import { type Chances, chancesAfter } from "./chances.ts";

/** The likeliest cell, or a `salvo` of that many, and the chance of a ship in each. The order of the shots makes no difference. */
export function hint(rules: BoardRules, shots: Shot[], salvo?: number): Outcome<Hint> {
  const found = chancesAfter(rules, shots);
  return found ? ok(hintOf(found, likeliestFirst(found), rules.size, salvo)) : noFleetFits();
}

/** Fires at the first of `bestFirst`, or at a `salvo` of that many. */
export function hintOf(
  { byCell, unfired, exact, rough }: Chances,
  bestFirst: number[],
  size: number,
  salvo?: number,
): Hint {
  const name = (cell: number): string => cellAtIndex(cell, size);
  const chances = Object.fromEntries(unfired.map((cell) => [name(cell), at(byCell, cell)]));
  const cells = bestFirst.slice(0, salvo ?? 1).map(name);
  const move: Hint["move"] =
    salvo === undefined ? { type: "fire", cell: cells[0] as string } : { type: "salvo", cells };
  return { move, chances, exact, rough };
}

/** The cells not yet fired at. Of equals, the first in reading order comes first. */
export function likeliestFirst({ byCell, unfired }: Chances): number[] {
  return unfired.toSorted((a, b) => at(byCell, b) - at(byCell, a));
}
