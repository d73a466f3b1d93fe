import type { Voice } from "../../../engine/game.ts";
import { CAST_NAMES } from "../../../games/enchant/names.ts";
import { CASTS } from "../../../games/enchant/spells.ts";
import type { Enchant, Review } from "../../../games/enchant/types.ts";
import type { Lang } from "../../../words/language.ts";
import { type Line, tabulate } from "../../shell/lines.ts";

const HEADINGS: Record<Lang, string[]> = {
  en: ["Cast", "Came", "The odds promised"],
  es: ["Hechizo", "Salió", "Cabía esperar"],
  ca: ["Encanteri", "Va sortir", "Es podia esperar"],
};

export function writeEnchantReview(
  { spells, losses, expectedLosses }: Review,
  { lang }: Voice<Enchant>,
): Line[] {
  const tallies = { ...spells, lose: { count: losses, expected: expectedLosses } };
  return tabulate([
    HEADINGS[lang],
    ...CASTS.map((cast) => [
      CAST_NAMES[cast][lang],
      `${tallies[cast].count}`,
      tallies[cast].expected.toFixed(1),
    ]),
  ]);
}
