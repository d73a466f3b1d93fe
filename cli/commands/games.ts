// The command that plays each game.
import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { playBattleship } from "../games/battleship/play.ts";
import { type EnchantFlags, playEnchant } from "../games/enchant/play.ts";
import { playSetIMig, type SetIMigFlags } from "../games/set-i-mig.ts";
import type { Command } from "./command.ts";
import { type OptionFlags, optionFlags, readOptions } from "./option-flags.ts";

export const battleshipCommand: Command<OptionFlags> = {
  syntax: "battleship",
  about: {
    en: "play Battleship (the default)",
    es: "juega a Hundir la flota (por defecto)",
    ca: "juga a Enfonsar la flota (per defecte)",
  },
  isDefault: true,
  flags: optionFlags(),
  run: (context, flags) => playBattleship(context, readOptions(flags, DEFAULT_OPTIONS, context.lang)),
};

export const setIMigCommand: Command<SetIMigFlags> = {
  syntax: "set-i-mig",
  about: {
    en: "play Seven and a half",
    es: "juega a Siete y media",
    ca: "juga al Set i mig",
  },
  flags: [
    {
      syntax: "--script <CARDS>",
      about: {
        en: "the first cards, such as 2,3,10",
        es: "las primeras cartas, como 2,3,10",
        ca: "les primeres cartes, com ara 2,3,10",
      },
    },
    {
      syntax: "--deck <DECK>",
      about: {
        en: "endless or spanish",
        es: "endless (infinita) o spanish (española)",
        ca: "endless (infinita) o spanish (espanyola)",
      },
    },
    {
      syntax: "--hands <N>",
      about: {
        en: "hands in the match, 1 to 100",
        es: "manos de la partida, de 1 a 100",
        ca: "mans de la partida, d'1 a 100",
      },
    },
  ],
  run: playSetIMig,
};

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
