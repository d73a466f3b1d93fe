import * as z from "zod";
import type { Game } from "../../engine/game.ts";
import { soloGame } from "../../engine/solo.ts";
import { hint } from "./adviser.ts";
import { REFUSALS } from "./refusals.ts";
import { review } from "./review.ts";
import { apply, checkOptions, setup, view } from "./rules.ts";
import * as schema from "./schema.ts";
import { texts } from "./texts.ts";
import type { Enchant, Item } from "./types.ts";

const WEAPONS_KEPT = 5;

function betterFirst(a: Item, b: Item): number {
  return b.enchantments.length - a.enchantments.length || (b.dps ?? 0) - (a.dps ?? 0);
}

const totals: Game<Enchant>["totals"] = {
  schema: schema.totalsSchema,
  empty: { casts: 0, weapons: [] },
  add(before, { options, events }) {
    const { casts, weapons } = review(options, events);
    const enchanted = weapons.map(({ item }) => item).filter(({ enchantments }) => enchantments.length > 0);
    const distinct = new Map([...enchanted, ...before.weapons].map((item) => [JSON.stringify(item), item]));
    return {
      casts: before.casts + casts,
      weapons: [...distinct.values()].sort(betterFirst).slice(0, WEAPONS_KEPT),
    };
  },
};

export const enchant = soloGame<Enchant>({
  schemas: {
    options: schema.optionsSchema,
    move: schema.moveSchema,
    event: schema.eventSchema,
    view: schema.viewSchema,
    reveal: z.object({}),
    hintQuery: schema.hintQuerySchema,
    hint: schema.hintSchema,
    review: schema.reviewSchema,
  },
  refusals: REFUSALS,
  texts,
  check: checkOptions,
  setup,
  apply,
  view,
  hint: (seen, _seat, { mode }, query) => hint(seen, mode, query),
  review,
  totals,
});
