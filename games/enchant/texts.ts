import type { GameTexts } from "../../engine/game.ts";
import { PLAYER_NAME } from "../../engine/solo.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { decimal } from "../../words/numbers.ts";
import { plural } from "../../words/plural.ts";
import { CAST_NAMES, describeAttribute, MODE_NAMES, weaponName } from "./names.ts";
import type { Enchant, Event, Item } from "./types.ts";
import { tidy } from "./weapon.ts";

/** Says why a quick weapon has the lower DPS, which players take for a fault. */
export const DPS_NOTE: Phrase = {
  en: "DPS is the mean damage divided by the attack speed, so agility lowers it. No other spell changes it.",
  es: "El DPS es el daño medio dividido por la velocidad de ataque, así que la agilidad lo reduce. Ningún otro hechizo lo cambia.",
  ca: "El DPS és el dany mitjà dividit per la velocitat d'atac, de manera que l'agilitat el redueix. Cap altre encanteri no el canvia.",
};

export const BEST_DPS: Phrase = { en: "Best DPS", es: "Mejor DPS", ca: "Millor DPS" };
export const NEXT_CAST: Phrase = { en: "The next cast", es: "El próximo hechizo", ca: "El proper encanteri" };

const en = {
  damage: "attack damage",
  speed: "attack speed",
  enchanted: "Spell cast",
  insteadOf: (spell: string): string => `in place of ${spell}`,
  lost: "Enchantment lost",
  added: "Weapon added",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    damage: "daño de ataque",
    speed: "velocidad de ataque",
    enchanted: "Hechizo lanzado",
    insteadOf: (spell) => `en lugar de ${spell}`,
    lost: "Encantamiento perdido",
    added: "Arma añadida",
  },
  ca: {
    damage: "dany d'atac",
    speed: "velocitat d'atac",
    enchanted: "Encanteri llançat",
    insteadOf: (spell) => `en lloc ${/^[aeiou]/.test(spell) ? "d'" : "de "}${spell}`,
    lost: "Encantament perdut",
    added: "Arma afegida",
  },
};

/** Two decimals, with halves rounded up as on paper. */
export function formatDps(dps: number): string {
  return (Math.round(tidy(dps * 100)) / 100).toFixed(2);
}

/** Only a weapon of hard mode has one. */
export function describeDps({ dps }: Pick<Item, "dps">): string | undefined {
  return dps === undefined ? undefined : `${formatDps(dps)} DPS`;
}

export function countCasts(casts: number, lang: Lang): string {
  return {
    en: plural("en", casts, "# cast", "# casts"),
    es: plural("es", casts, "# hechizo", "# hechizos"),
    ca: plural("ca", casts, "# encanteri", "# encanteris"),
  }[lang];
}

/** How far a weapon is from the spells that are wanted. */
export function describeForecast(expectedCasts: number, lang: Lang): string {
  const casts = decimal(expectedCasts, 2);
  const phrase =
    expectedCasts === 0
      ? { en: "It has them already.", es: "Ya los tiene.", ca: "Ja els té." }
      : {
          en: `${casts} more casts, on average.`,
          es: `${casts} hechizos más, de media.`,
          ca: `${casts} encanteris més, de mitjana.`,
        };
  return phrase[lang];
}

/** Refuses a word of a script. */
export function notACast(typed: string, known: string, lang: Lang): string {
  return {
    en: `"${typed}" is none of these: ${known}.`,
    es: `"${typed}" no es ninguno de estos: ${known}.`,
    ca: `"${typed}" no és cap d'aquests: ${known}.`,
  }[lang];
}

/** A weapon's lines: its name, its figures, an attribute for each enchantment and, in hard mode, its DPS. */
export function weaponSheet(item: Item, lang: Lang): string[] {
  return [
    weaponName(item, lang),
    `${item.minDamage} - ${item.maxDamage} ${WORDS[lang].damage}`,
    `${item.speed} ${WORDS[lang].speed}`,
    ...item.enchantments.map((spell) => describeAttribute(spell, lang)),
  ].concat(describeDps(item) ?? []);
}

function describeEvent(event: Event, lang: Lang): string {
  const words = WORDS[lang];
  const name = weaponName(event.item, lang);
  if (event.type === "added") return `${words.added}: ${name}`;
  const replaced = event.type === "enchanted" && event.replaced;
  const instead = replaced ? ` ${words.insteadOf(CAST_NAMES[replaced][lang])}` : "";
  return `${words[event.type]}: ${CAST_NAMES[event.spell][lang]}${instead} (${name})`;
}

export const texts: GameTexts<Enchant> = {
  title: { en: "Enchant", es: "Hechizo", ca: "Encanteri" },
  reasons: { finished: { en: "book closed", es: "libro cerrado", ca: "llibre tancat" } },
  seatName: () => PLAYER_NAME,
  summary: ({ mode, weapons }, lang) =>
    [MODE_NAMES[mode][lang], ...weapons.map((weapon) => weaponName(weapon, lang))].join(", "),
  event: (event, { lang }) => [describeEvent(event, lang)],
};
