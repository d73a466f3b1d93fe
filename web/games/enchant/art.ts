import type { Cast, Spell } from "../../../games/enchant/spells.ts";
import type { Item } from "../../../games/enchant/types.ts";
import { svg } from "../../ui/dom.ts";
import armoury from "./armoury.svg";

/** A player's weapon is drawn by what its name says, in any of the three languages. */
const SHAPES = {
  dagger: /dag|knife|cuchillo|ganivet|pu(ñ|ny)al|navaj/i,
  axe: /axe|hatchet|hacha|destral/i,
  hammer: /hammer|mace|club|mart[ie]ll|ma[zç]a/i,
  bow: /bow\b|\barco?\b|ballesta/i,
  spear: /spear|lance|pike|lanza|llança|trident/i,
  staff: /staff|wand|bast[oó]|b[aà]cul|báculo|var[ie]ta/i,
};

/** Back to front, so that no aura hides another. */
const AURAS: Spell[] = ["strength", "lifesteal", "fire", "ice", "agility"];

function use(id: string, attributes = {}): SVGElement {
  return svg("use", { href: `${armoury}#${id}`, ...attributes });
}

export function drawWeapon({ name, enchantments }: Item): SVGElement {
  const [shape] = Object.entries(SHAPES).find(([, pattern]) => pattern.test(name)) ?? ["sword"];
  const auras = AURAS.filter((spell) => enchantments.includes(spell));
  return svg(
    "svg",
    { class: "picture", viewBox: "-120 -90 240 180", "aria-hidden": true },
    use("circle", { class: "circle" }),
    ...auras.map((spell) => use(`aura-${spell}`, { class: "aura" })),
    svg("g", { class: "arm" }, use(shape, { transform: "rotate(38) scale(.92)" })),
  );
}

/** `label` is for a rune that stands alone, with no name beside it. */
export function drawRune(cast: Cast, label?: string): SVGElement {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "rune", "data-cast": cast, viewBox: "-15 -15 30 30", ...meaning },
    label && svg("title", {}, label),
    use(`rune-${cast}`),
  );
}
