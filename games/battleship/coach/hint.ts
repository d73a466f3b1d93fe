import { type Outcome, ok } from "../../../engine/outcome.ts";
import { cellAtIndex } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import { at } from "../inference/numbers.ts";
import type { Shot } from "../marks.ts";
import { noFleetFits } from "../refusals.ts";
import { type Chances, chancesAfter } from "./chances.ts";
import type { Hint } from "./schema.ts";

/** The likeliest cell, and the chance of a ship in each. The order of the shots makes no difference. */
export function hint(rules: BoardRules, shots: Shot[]): Outcome<Hint> {
  const found = chancesAfter(rules, shots);
  if (!found) return noFleetFits();
  const { byCell, unfired, exact, rough } = found;
  const name = (cell: number): string => cellAtIndex(cell, rules.size);
  const chances = Object.fromEntries(unfired.map((cell) => [name(cell), at(byCell, cell)]));
  return ok({ move: { type: "fire", cell: name(likeliest(found)) }, chances, exact, rough });
}

/** Of equals, the first in reading order. */
export function likeliest({ byCell, unfired }: Chances): number {
  return unfired.reduce((best, cell) => (at(byCell, cell) > at(byCell, best) ? cell : best), unfired[0] ?? 0);
}
