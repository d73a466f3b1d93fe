import { playSetIMig, type SetIMigFlags } from "../games/set-i-mig.ts";
import type { Command } from "./command.ts";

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
