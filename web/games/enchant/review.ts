import { CAST_NAMES } from "../../../games/enchant/names.ts";
import { review as reviewOf } from "../../../games/enchant/review.ts";
import { CASTS } from "../../../games/enchant/spells.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import type { Replay, Review, Scene } from "../../match/game-page.ts";
import { fill, h } from "../../ui/dom.ts";
import { figures } from "../../ui/figures.ts";
import { lang, translated } from "../../ui/language.ts";
import { decimal } from "../../ui/numbers.ts";

const TITLE = translated({
  en: "How often each came so far, and in brackets what the odds promised",
  es: "Cuántas veces ha salido cada uno y, entre paréntesis, lo que cabía esperar",
  ca: "Quantes vegades ha sortit cadascun i, entre parèntesis, el que es podia esperar",
});

export async function review({ record }: Replay<Enchant, Scene<Enchant>>): Promise<Review<Enchant>> {
  const element = h("div", { class: "stack" });
  return {
    element,
    show({ history }) {
      const { spells, losses, expectedLosses } = reviewOf(record.options, history);
      const tallies = { ...spells, lose: { count: losses, expected: expectedLosses } };
      const entries = CASTS.map((cast): [string, string] => [
        CAST_NAMES[cast][lang],
        `${tallies[cast].count} (${decimal(tallies[cast].expected)})`,
      ]);
      fill(element, h("p", {}, TITLE), figures(entries));
    },
  };
}
