import type { MatchEvent } from "../../engine/game.ts";
import { castChances } from "./adviser.ts";
import type { Options } from "./options.ts";
import { makeItem } from "./rules.ts";
import { bySpell, type Cast } from "./spells.ts";
import type { Enchant, Review } from "./types.ts";
import { tidy } from "./weapon.ts";

interface SeenCast {
  weapon: number;
  cast: Cast;
  chances: Record<Cast, number>;
}

/** Sets what the casts came to beside what their odds promised. */
export function review({ mode, weapons }: Options, events: MatchEvent<Enchant>[]): Review {
  const items = weapons.map((weapon) => makeItem(weapon, [], mode));
  const seen: SeenCast[] = [];
  for (const event of events) {
    if (!("item" in event)) continue;
    const before = items[event.weapon];
    if (before && event.type !== "added") {
      const cast = event.type === "lost" ? "lose" : event.spell;
      seen.push({ weapon: event.weapon, cast, chances: castChances(before.enchantments) });
    }
    items[event.weapon] = event.item;
  }
  const all = tallyLosses(seen);
  return {
    ...all,
    luck: tidy(all.expectedLosses - all.losses),
    spells: bySpell((spell) => tally(seen, spell)),
    weapons: items.map((item, index) => ({
      item,
      ...tallyLosses(seen.filter(({ weapon }) => weapon === index)),
    })),
  };
}

function tally(seen: SeenCast[], outcome: Cast): { count: number; expected: number } {
  return {
    count: seen.filter(({ cast }) => cast === outcome).length,
    expected: tidy(seen.reduce((sum, { chances }) => sum + chances[outcome], 0)),
  };
}

function tallyLosses(seen: SeenCast[]): Pick<Review, "casts" | "losses" | "expectedLosses"> {
  const { count, expected } = tally(seen, "lose");
  return { casts: seen.length, losses: count, expectedLosses: expected };
}
