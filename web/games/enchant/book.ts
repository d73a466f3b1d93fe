import { castChances, expectedCasts } from "../../../games/enchant/adviser.ts";
import { CAST_NAMES, weaponName } from "../../../games/enchant/names.ts";
import { CASTS, SPELLS, type Spell } from "../../../games/enchant/spells.ts";
import { describeForecast, NEXT_CAST } from "../../../games/enchant/texts.ts";
import type { Item } from "../../../games/enchant/types.ts";
import { percent } from "../../../words/numbers.ts";
import { loadForTab, saveForTab } from "../../storage/storage.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { drawRune } from "./art.ts";
import { words } from "./words.ts";

/** The adviser: the odds of one weapon's next cast, and how many casts a wish would take. */
export class Book {
  readonly element: HTMLElement;
  private readonly picker = h("select", { "aria-label": words.weapon, onchange: () => this.write() });
  private readonly chances = h("ul", { class: "chances" });
  private readonly answer = h("p", { class: "answer", "aria-live": "polite" });
  private readonly wishes = new Map(SPELLS.map((spell) => [spell, this.wishButton(spell)]));
  private wanted: Spell[];
  private items: Item[] = [];

  constructor(
    private readonly slots: number,
    private readonly matchId: string,
  ) {
    this.wanted = loadForTab(`wishes.${matchId}`) ?? [];
    this.element = h(
      "section",
      // Parchment is parchment in either theme.
      { class: "book", "data-theme": "light" },
      h(
        "div",
        { class: "leaf" },
        h("h2", {}, words.book),
        this.picker,
        h("h3", {}, NEXT_CAST[lang]),
        this.chances,
      ),
      h(
        "div",
        { class: "leaf" },
        h("h3", {}, words.wish),
        h("div", { class: "row" }, ...this.wishes.values()),
        this.answer,
      ),
    );
  }

  /** `turnTo` is the weapon to open the book at. Without it, the book stays where it is. */
  show(items: Item[], turnTo = this.picker.selectedIndex): void {
    this.items = items;
    fill(this.picker, ...items.map((item) => h("option", {}, weaponName(item, lang))));
    this.picker.selectedIndex = turnTo in items ? turnTo : 0;
    this.picker.hidden = items.length === 1;
    this.write();
  }

  private wishButton(spell: Spell): HTMLElement {
    const toggle = (): void => {
      const others = this.wanted.filter((wanted) => wanted !== spell);
      // With no room left, the oldest wish gives way.
      this.wanted = others.length < this.wanted.length ? others : [...others, spell].slice(-this.slots);
      saveForTab(`wishes.${this.matchId}`, this.wanted);
      this.write();
    };
    const element = button(drawRune(spell), toggle, "quiet");
    element.append(CAST_NAMES[spell][lang]);
    return element;
  }

  private write(): void {
    const enchantments = this.items[this.picker.selectedIndex]?.enchantments ?? [];
    const chances = castChances(enchantments);
    fill(
      this.chances,
      ...CASTS.map((cast) =>
        h(
          "li",
          { class: chances[cast] === 0 && "impossible" },
          drawRune(cast),
          h("span", {}, CAST_NAMES[cast][lang]),
          h("b", {}, percent(chances[cast], lang)),
        ),
      ),
    );
    for (const [spell, element] of this.wishes) set(element, { "aria-pressed": this.wanted.includes(spell) });
    const casts = expectedCasts(enchantments, this.wanted, this.slots);
    const forecast = describeForecast(casts, lang);
    const answer = this.wanted.length === 0 ? words.pick(this.slots) : forecast;
    if (answer !== this.answer.textContent)
      fill(set(this.answer, { "data-wished": this.wanted.length > 0 }), answer);
  }
}
