import { type EnchantFlags, playEnchant } from "../games/enchant/play.ts";
import type { Command } from "./command.ts";

export const enchantCommand: Command<EnchantFlags> = {
  syntax: "enchant",
  about: {
    en: "enchant a weapon",
    es: "hechiza un arma",
    ca: "encanta una arma",
  },
  flags: [
    {
      syntax: "--hard",
      about: {
        en: "several weapons, three spells each, and DPS",
        es: "varias armas, tres hechizos en cada una y DPS",
        ca: "diverses armes, tres encanteris a cadascuna i DPS",
      },
    },
    {
      syntax: "--script <CASTS>",
      about: {
        en: "the first casts, such as fire,agility,lose",
        es: "los primeros hechizos, como fuego,agilidad,pérdida",
        ca: "els primers encanteris, com ara foc,agilitat,pèrdua",
      },
    },
    {
      syntax: "--weapon <WEAPON>",
      about: {
        en: 'your own weapon, such as "Axe 8-14 1.5"; repeatable',
        es: 'un arma propia, como "Maza 8-14 1,5"; repetible',
        ca: 'una arma pròpia, com ara "Maça 8-14 1,5"; repetible',
      },
      repeatable: true,
    },
  ],
  run: playEnchant,
};
