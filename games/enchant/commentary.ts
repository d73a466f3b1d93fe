// A review and a player's totals, worded for a page or a terminal to draw.
import type { Lang } from "../../words/language.ts";
import { decimal, type Figure } from "../../words/numbers.ts";
import { CAST_NAMES, weaponName } from "./names.ts";
import { CASTS } from "./spells.ts";
import { countCasts, describeDps } from "./texts.ts";
import type { Enchant, Item, Review } from "./types.ts";

export interface Trophy {
  item: Item;
  name: string;
  /** Only in hard mode. */
  dps?: string;
}

export interface Progress {
  casts: string;
  heading: string;
  trophies: Trophy[];
}

const en = {
  tallies: "How often each came so far, and in brackets what the odds promised",
  bestWeapons: "Your best weapons",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    tallies: "Cuántas veces ha salido cada uno y, entre paréntesis, lo que cabía esperar",
    bestWeapons: "Tus mejores armas",
  },
  ca: {
    tallies: "Quantes vegades ha sortit cadascun i, entre parèntesis, el que es podia esperar",
    bestWeapons: "Les teves millors armes",
  },
};

export function describeReview(
  { spells, losses, expectedLosses }: Review,
  lang: Lang,
): { heading: string; figures: Figure[] } {
  const tallies = { ...spells, lose: { count: losses, expected: expectedLosses } };
  return {
    heading: WORDS[lang].tallies,
    figures: CASTS.map((cast) => [
      CAST_NAMES[cast][lang],
      `${tallies[cast].count} (${decimal(tallies[cast].expected)})`,
    ]),
  };
}

export function describeProgress({ casts, weapons }: Enchant["totals"], lang: Lang): Progress | undefined {
  if (casts === 0) return undefined;
  return {
    casts: countCasts(casts, lang),
    heading: WORDS[lang].bestWeapons,
    trophies: weapons.map((item) => ({ item, name: weaponName(item, lang), dps: describeDps(item) })),
  };
}
