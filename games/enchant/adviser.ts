import { type Outcome, ok } from "../../engine/outcome.ts";
import { parseCast } from "./names.ts";
import { MAX_CASTS, type Mode, SLOTS } from "./options.ts";
import { noSuchSpell, noSuchWeapon, unreachableSpells } from "./refusals.ts";
import { afterCast, bySpell, CASTS, type Cast, LOSS_ONE_IN, missingSpells, type Spell } from "./spells.ts";
import type { Hint, HintQuery, View } from "./types.ts";

/** The exact odds of the next cast on a weapon. The adviser knows neither seed nor script. */
export function castChances(enchantments: Spell[]): Record<Cast, number> {
  const losing = enchantments.length > 0 ? 1 : 0;
  const missing = missingSpells(enchantments);
  const each = (LOSS_ONE_IN - losing) / (LOSS_ONE_IN * missing.length);
  return { ...bySpell((spell) => (missing.includes(spell) ? each : 0)), lose: losing / LOSS_ONE_IN };
}

/**
 * How many casts it takes, on average, until a weapon has every wanted spell at once. Each list of
 * enchantments that falls short (85 at most) gives one equation: E = 1 + the mean E after a cast.
 */
export function expectedCasts(from: Spell[], want: Spell[], slots: number): number {
  const arrived = (enchantments: Spell[]): boolean => want.every((spell) => enchantments.includes(spell));
  if (arrived(from)) return 0;
  const lists = everyList([], slots).filter((list) => !arrived(list));
  const places = new Map(lists.map((list, index) => [list.join(), index]));
  const equations = lists.map((list, index) => {
    const row = new Float64Array(lists.length + 1);
    row[index] = 1;
    row[lists.length] = 1;
    const chances = castChances(list);
    for (const cast of CASTS) {
      const next = places.get(afterCast(list, cast, slots).join());
      if (next !== undefined) row[next] = (row[next] as number) - chances[cast];
    }
    return row;
  });
  return solve(equations)[places.get(from.join()) as number] as number;
}

function everyList(start: Spell[], slots: number): Spell[][] {
  if (start.length === slots) return [start];
  return [start, ...missingSpells(start).flatMap((spell) => everyList([...start, spell], slots))];
}

/** Gauss-Jordan elimination. A Markov chain's equations are diagonally dominant, so no row swaps. */
function solve(rows: Float64Array[]): number[] {
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = (row[column] as number) / (pivot[column] as number);
      if (row === pivot || factor === 0) continue;
      for (let at = column; at < row.length; at++)
        row[at] = (row[at] as number) - factor * (pivot[at] as number);
    }
  }
  return rows.map((row, index) => (row.at(-1) as number) / (row[index] as number));
}

export function hint({ weapons, casts }: View, mode: Mode, query: HintQuery): Outcome<Hint> {
  const { weapon = 0 } = query;
  const enchantments = weapons[weapon]?.enchantments;
  if (!enchantments) return noSuchWeapon(weapon, weapons.length);
  const wanted = readSpells(query.want ?? "");
  if (!wanted.ok) return wanted;
  const want = wanted.value;
  if (want.length > SLOTS[mode]) return unreachableSpells(want.length, mode);

  const goal = want.length > 0 ? { expectedCasts: expectedCasts(enchantments, want, SLOTS[mode]) } : {};
  const done = goal.expectedCasts === 0 || casts >= MAX_CASTS;
  const move: Hint["move"] = done ? { type: "finish" } : { type: "enchant", weapon };
  return ok({ move, weapon, chances: castChances(enchantments), want, ...goal });
}

function readSpells(list: string): Outcome<Spell[]> {
  const spells = new Set<Spell>();
  for (const typed of list.split(",").map((name) => name.trim())) {
    if (typed === "") continue;
    const cast = parseCast(typed);
    if (cast === undefined || cast === "lose") return noSuchSpell(typed);
    spells.add(cast);
  }
  return ok([...spells]);
}
