import type { Game } from "../../engine/game.ts";
import { review } from "./review.ts";
import { totalsSchema } from "./schema.ts";
import type { Enchant, Item } from "./types.ts";

const WEAPONS_KEPT = 5;

function betterFirst(a: Item, b: Item): number {
  return b.enchantments.length - a.enchantments.length || (b.dps ?? 0) - (a.dps ?? 0);
}

export const totals: Game<Enchant>["totals"] = {
  schema: totalsSchema,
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
