import type { ReviewedShot } from "../../../../games/battleship/coach/commentary.ts";
import { percent } from "../../../../words/numbers.ts";
import { h } from "../../../ui/dom.ts";
import { lang } from "../../../ui/language.ts";
import { words } from "./words.ts";

/** A bar for each shot's chance, inside a paler one for the best on offer. */
export class Chart {
  readonly element: HTMLElement;
  private readonly bars: HTMLElement[];

  constructor(
    private readonly shots: ReviewedShot[],
    pick: (shot: ReviewedShot) => void,
  ) {
    this.bars = shots.map((shot) =>
      h("div", {
        class: "bar",
        title: `${shot.cell}: ${percent(shot.chance, lang, 0)}`,
        "data-kind": shot.wasted ? "wasted" : shot.result === "miss" ? "miss" : "hit",
        style: { "--chance": shot.chance, "--best": shot.best.chance },
        onclick: () => pick(shot),
      }),
    );
    const scale = [1, 0.5, 0].map((chance) => h("span", {}, percent(chance, lang, 0)));
    const key = Object.entries(words.key).map(([kind, label]) => h("li", { "data-kind": kind }, label));
    this.element = h(
      "figure",
      { class: "shot-chart" },
      h(
        "div",
        { class: "plot", role: "img", "aria-label": words.chart },
        h("div", { class: "scale" }, ...scale),
        h("div", { class: "bars" }, ...this.bars),
      ),
      h("ul", { class: "key" }, ...key),
    );
  }

  highlight(current: ReviewedShot[]): void {
    for (const [index, shot] of this.shots.entries())
      this.bars[index]?.classList.toggle("current", current.includes(shot));
  }
}
