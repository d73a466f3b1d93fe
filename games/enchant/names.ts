import { LANGS, type Lang, type Phrase } from "../../words/language.ts";
import type { Mode } from "./options.ts";
import { CASTS, type Cast, SPELL_POINTS, type Spell } from "./spells.ts";
import type { Item } from "./types.ts";
import { BOW, DEFAULT_WEAPON, type Gender, HAMMER, type Weapon } from "./weapon.ts";

export const MODE_NAMES: Record<Mode, Phrase> = {
  simple: { en: "simple mode", es: "modo sencillo", ca: "mode senzill" },
  hard: { en: "hard mode", es: "modo difícil", ca: "mode difícil" },
};

export const CAST_NAMES: Record<Cast, Phrase> = {
  ice: { en: "ice", es: "hielo", ca: "gel" },
  fire: { en: "fire", es: "fuego", ca: "foc" },
  lifesteal: { en: "lifesteal", es: "robo de vida", ca: "robatori de vida" },
  agility: { en: "agility", es: "agilidad", ca: "agilitat" },
  strength: { en: "strength", es: "fuerza", ca: "força" },
  lose: { en: "loss", es: "pérdida", ca: "pèrdua" },
};

const ATTRIBUTES: Record<Spell, Phrase> = {
  ...CAST_NAMES,
  ice: { en: "ice damage", es: "daño del hielo", ca: "dany de gel" },
  fire: { en: "fire damage", es: "daño del fuego", ca: "dany de foc" },
};

const PREFIXES: Record<Spell, Record<Gender, Phrase>> = {
  ice: { m: { en: "Icy", es: "Gélido", ca: "Gèlid" }, f: { en: "Icy", es: "Gélida", ca: "Gèlida" } },
  fire: {
    m: { en: "Inferno", es: "Infernal", ca: "Infernal" },
    f: { en: "Inferno", es: "Infernal", ca: "Infernal" },
  },
  lifesteal: {
    m: { en: "Vampire", es: "Vampírico", ca: "Vampíric" },
    f: { en: "Vampire", es: "Vampírica", ca: "Vampírica" },
  },
  agility: { m: { en: "Quick", es: "Rápido", ca: "Ràpid" }, f: { en: "Quick", es: "Rápida", ca: "Ràpida" } },
  strength: {
    m: { en: "Angry", es: "Furioso", ca: "Furiós" },
    f: { en: "Angry", es: "Furiosa", ca: "Furiosa" },
  },
};

type Naming = Pick<Weapon, "name" | "epithet">;

const STOCK_NAMINGS: (Record<Lang, Naming> & { en: Weapon })[] = [
  {
    en: DEFAULT_WEAPON,
    es: { name: "Daga", epithet: "del Nooblet" },
    ca: { name: "Daga", epithet: "del Nooblet" },
  },
  {
    en: HAMMER,
    es: { name: "Martillo", epithet: "del Panadero" },
    ca: { name: "Martell", epithet: "del Forner" },
  },
  { en: BOW, es: { name: "Arco", epithet: "de la Siesta" }, ca: { name: "Arc", epithet: "de la Migdiada" } },
];

/** A weapon as it was before any spell. */
export function asBrought(weapon: Weapon | Item): Weapon {
  const { name, epithet, gender, minDamage, maxDamage } = weapon;
  return {
    name,
    epithet,
    gender,
    minDamage,
    maxDamage,
    speed: "baseSpeed" in weapon ? weapon.baseSpeed : weapon.speed,
  };
}

/** Only a stock weapon, with every field unchanged, is translated. A player's own stays as typed. */
export function naming(weapon: Weapon | Item, lang: Lang): Naming {
  const fields = Object.entries(asBrought(weapon)) as [keyof Weapon, unknown][];
  const stock = STOCK_NAMINGS.find(({ en }) => fields.every(([field, value]) => en[field] === value));
  return stock?.[lang] ?? weapon;
}

/** The noun comes first in Spanish and Catalan, and nearly all that end in -a are feminine. */
function guessGender(name: string): Gender {
  return /^\S*a(\s|$)/i.test(name) ? "f" : "m";
}

/** A weapon's whole name, with a prefix for each of its enchantments. */
export function weaponName(weapon: Weapon | Item, lang: Lang): string {
  const { name, epithet } = naming(weapon, lang);
  const gender = weapon.gender ?? guessGender(name);
  const enchantments = "enchantments" in weapon ? weapon.enchantments : [];
  const prefixes = enchantments.map((spell) => PREFIXES[spell][gender][lang]);
  const words = lang === "en" ? [...prefixes, name, epithet] : [name, ...prefixes, epithet];
  return words.filter(Boolean).join(" ");
}

export function describeAttribute(spell: Spell, lang: Lang): string {
  return `+${SPELL_POINTS} ${ATTRIBUTES[spell][lang]}`;
}

/** Reads a spell or `lose`, by its name in any language, in any case and with or without accents. */
export function parseCast(text: string): Cast | undefined {
  const typed = fold(text);
  return CASTS.find((cast) => cast === typed || LANGS.some((lang) => fold(CAST_NAMES[cast][lang]) === typed));
}

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}|\s/gu, "")
    .toLowerCase();
}
