import type { Lang } from "../../../words/language.ts";
import type { Labels } from "../../shell/typed.ts";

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

export type EnchantWords = typeof en;

export const ENCHANT_WORDS: Record<Lang, EnchantWords> = {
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
