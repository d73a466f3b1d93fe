import { CAST_NAMES, parseCast, weaponName } from "../../../games/enchant/names.ts";
import { CASTS, type Cast } from "../../../games/enchant/spells.ts";
import { notACast } from "../../../games/enchant/texts.ts";
import type { Item } from "../../../games/enchant/types.ts";
import { type Gender, parseSpeed, type Weapon } from "../../../games/enchant/weapon.ts";
import { Refusal } from "../../../system/refusal.ts";
import type { Lang } from "../../../words/language.ts";
import { splitList } from "../../../words/text.ts";
import { fold } from "../../../words/vocabulary.ts";
import { echo, type Labels } from "../../shell/typed.ts";

export const FIELD_LABELS: Labels = {
  weapons: "--weapon",
  script: "--script",
  name: { en: "name", es: "nombre", ca: "nom" },
  epithet: { en: "end of the name", es: "final del nombre", ca: "final del nom" },
  minDamage: { en: "minimum damage", es: "daño mínimo", ca: "dany mínim" },
  maxDamage: { en: "maximum damage", es: "daño máximo", ca: "dany màxim" },
  speed: { en: "speed", es: "velocidad", ca: "velocitat" },
};

const en = {
  welcome: 'Type "enchant" to cast a spell, or "help" for the commands.',
  howToAdd: 'Give a weapon as its name, damage and speed: "Hammer of Doom 8-14 1.5".',
  whichWeapon: (text: string, count: number): string =>
    `"${text}" does not pick out one weapon. Give its number, from 1 to ${count}.`,
};

export const ENCHANT_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    welcome: 'Escribe "hechizar" para lanzar un hechizo, o "ayuda" para ver los comandos.',
    howToAdd: 'Indica el nombre del arma, su daño y su velocidad: "Martillo del Rey 8-14 1,5".',
    whichWeapon: (text, count) => `"${text}" no señala una sola arma. Indica su número, del 1 al ${count}.`,
  },
  ca: {
    welcome: 'Escriu "encantar" per llançar un encanteri, o "ajuda" per veure les ordres.',
    howToAdd: 'Indica el nom de l\'arma, el dany i la velocitat: "Martell del Rei 8-14 1,5".',
    whichWeapon: (text, count) =>
      `"${text}" no assenyala una sola arma. Indica'n el número, de l'1 al ${count}.`,
  },
};

const WEAPON =
  /^(?<title>.*?[^\s,])[ ,]+(?<min>\d+)[ ,–-]+(?<max>\d+),? (?<speed>\S+)(?: (?<gender>[mf]))?$/i;
/** Spanish and Catalan put a spell's adjective between the noun and this. */
const EPITHET = / (?=(?:of|de|del|dels) |d['’])/i;

/** Reads `Hammer of Doom 8-14 1.5`, with `m` or `f` at the end if the noun's gender is not plain. */
export function readWeapon(text: string, lang: Lang): Weapon {
  const { title, min, max, gender, ...typed } = WEAPON.exec(text.trim().replace(/\s+/g, " "))?.groups ?? {};
  const speed = parseSpeed(typed.speed ?? "");
  if (!title || speed === undefined) throw new Refusal(ENCHANT_WORDS[lang].howToAdd);
  const [name = "", ...epithet] = title.replace(/^"(.*)"$/, "$1").split(EPITHET);
  return {
    name,
    epithet: epithet.join(" ") || undefined,
    gender: gender?.toLowerCase() as Gender | undefined,
    minDamage: Number(min),
    maxDamage: Number(max),
    speed,
  };
}

/** Reads spells in any language. Spaces part them too, except within a name such as `robo de vida`. */
export function readCasts(text: string, lang: Lang): Cast[] {
  const readCast = (word: string): Cast => {
    const cast = parseCast(word);
    if (cast) return cast;
    const known = CASTS.map((name) => CAST_NAMES[name][lang]).join(", ");
    throw new Refusal(notACast(echo(word), known, lang));
  };
  return splitList(text, /[,;\n]/).flatMap((item) => parseCast(item) ?? splitList(item).map(readCast));
}

/** The place of the weapon that a number, or a part of a name, picks out. */
export function readWeaponChoice(text: string, weapons: Item[], lang: Lang): number {
  const picks = (weapon: Item, index: number): boolean =>
    /^\d+$/.test(text) ? Number(text) === index + 1 : fold(weaponName(weapon, lang)).includes(fold(text));
  const [picked, ...others] = weapons.flatMap((weapon, index) => (picks(weapon, index) ? index : []));
  if (picked !== undefined && others.length === 0) return picked;
  throw new Refusal(ENCHANT_WORDS[lang].whichWeapon(echo(text), weapons.length));
}
