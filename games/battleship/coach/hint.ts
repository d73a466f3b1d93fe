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
  if (!found) return noFleetFits();
  const { byCell, unfired, exact, rough } = found;
  const name = (cell: number): string => cellAtIndex(cell, rules.size);
  const chances = Object.fromEntries(unfired.map((cell) => [name(cell), at(byCell, cell)]));
  const cells = likeliestFirst(found)
    .slice(0, salvo ?? 1)
    .map(name);
  const move: Hint["move"] =
    salvo === undefined ? { type: "fire", cell: cells[0] as string } : { type: "salvo", cells };
  return ok({ move, chances, exact, rough });
}

/** The cells not yet fired at. Of equals, the first in reading order comes first. */
export function likeliestFirst({ byCell, unfired }: Chances): number[] {
  return unfired.toSorted((a, b) => at(byCell, b) - at(byCell, a));
}
