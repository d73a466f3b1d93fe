import type { Hint } from "../../../games/set-i-mig/types.ts";
import { percent } from "../../../words/numbers.ts";
import { h } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { words } from "./words.ts";

function rows({ move, draw, stand, bust }: Hint): [label: string, chance: number, best: boolean][] {
  return [
    [words.ifDraw, draw, move.type === "draw"],
    [words.ifStand, stand, move.type === "stand"],
    [words.goOver, bust, false],
  ];
}

export function drawOdds(hint: Hint): HTMLElement[] {
  return rows(hint).map(([label, chance, best]) =>
    h(
      "li",
      { class: best && "best", style: { "--filled": chance } },
      h("span", {}, label),
      h("b", {}, percent(chance, lang), best && h("mark", {}, words.best)),
    ),
  );
}

export function sayOdds(hint: Hint): string {
  return rows(hint)
    .map(([label, chance]) => `${label}: ${percent(chance, lang)}`)
    .join(". ");
}
