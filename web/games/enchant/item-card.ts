import { CAST_NAMES, describeAttribute, weaponName } from "../../../games/enchant/names.ts";
import type { Cast } from "../../../games/enchant/spells.ts";
import { BEST_DPS, countCasts, formatDps, weaponSheet } from "../../../games/enchant/texts.ts";
import type { Item } from "../../../games/enchant/types.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { drawRune, drawWeapon } from "./art.ts";
import { words } from "./words.ts";

const CASTS_SHOWN = 8;

interface ItemState {
  item: Item;
  /** Every cast on this weapon, oldest first. */
  casts: Cast[];
  best: boolean;
  canCast: boolean;
}

/** A weapon as loot: its frame, aura and metal take the colours of its spells. */
export class ItemCard {
  readonly element: HTMLElement;
  readonly castButton: HTMLElement;
  private readonly face = h("div", { class: "face" });
  private readonly ribbon = h("p", { class: "ribbon" }, BEST_DPS[lang]);
  private castCount?: number;

  constructor(
    private readonly slots: number,
    cast: () => void,
  ) {
    this.castButton = button(words.enchant, cast, "primary");
    this.element = h("li", { class: "item" }, this.face, this.ribbon, this.castButton);
  }

  /** `justCast` plays the flash of a new spell or the shudder of a lost one. */
  show({ item, casts, best, canCast }: ItemState, justCast: boolean): void {
    this.ribbon.hidden = !best;
    set(this.castButton, { hidden: !canCast, "aria-label": `${words.enchant}: ${weaponName(item, lang)}` });
    if (casts.length === this.castCount) return;
    this.castCount = casts.length;

    const { enchantments } = item;
    const colour = (index: number): string =>
      `var(--${enchantments.at(index) ?? enchantments.at(-1) ?? "bare"})`;
    set(this.element, { style: { "--first": colour(0), "--second": colour(1), "--latest": colour(-1) } });

    const [name, damage, speed] = weaponSheet(item, lang);
    const attributes = Array.from({ length: this.slots }, (_, slot) => {
      const spell = enchantments[slot];
      if (!spell) return h("li", { class: "empty" }, words.emptySlot);
      return h("li", { "data-cast": spell }, drawRune(spell), describeAttribute(spell, lang));
    });
    const latest = casts.at(-1) as Cast;
    const outcome = latest === "lose" ? "lost" : "gained";
    fill(
      this.face,
      h("h2", {}, name),
      h(
        "div",
        { class: `vitrine ${justCast ? outcome : ""}` },
        drawWeapon(item),
        justCast && drawRune(latest),
      ),
      h(
        "div",
        { class: "stats" },
        h("div", {}, h("p", {}, damage), h("p", {}, speed)),
        item.dps !== undefined && h("p", { class: "dps" }, h("b", {}, formatDps(item.dps)), " DPS"),
      ),
      h("ul", { class: "attributes" }, ...attributes),
      h(
        "p",
        { class: "history" },
        h("span", {}, countCasts(casts.length, lang)),
        ...casts.slice(-CASTS_SHOWN).map((cast) => drawRune(cast, CAST_NAMES[cast][lang])),
      ),
    );
  }
}
