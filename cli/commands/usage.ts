// The words of `--help` that belong to no one command, and those of a command line that cannot be read.
import type { Lang } from "../../words/language.ts";

const en = {
  about: "Battleship, Set i mig and Enchant in the terminal, with or without a server.",
  help: "show the help",
  version: "show the version",
  lang: "en, es or ca; by default, the locale's",
  server: "play on a deployment and not on this computer",
  data: "the folder for matches and sobremesa.log",
  seed: "fix chance, for a practice match",
  titles: {
    "Usage:": "Usage:",
    "Options:": "Options:",
    "Global Options:": "Common options:",
    "Commands:": "Commands:",
    "[options]": "[options]",
    "[command]": "[command]",
  },
  mistakes: {
    unknownOption: "Unknown option:",
    optionMissingArgument: "This option needs a value:",
    missingArgument: "This argument is missing:",
    excessArguments: "Too many arguments for",
  },
  seeHelp: 'See "sobremesa --help".',
};

export const USAGE: Record<Lang, typeof en> = {
  en,
  es: {
    about: "Hundir la flota, Siete y media y Hechizo en el terminal, con o sin servidor.",
    help: "muestra la ayuda",
    version: "muestra la versión",
    lang: "en, es o ca; por defecto, el del sistema",
    server: "juega en un servidor y no en este ordenador",
    data: "la carpeta de las partidas y de sobremesa.log",
    seed: "fija el azar, para una partida de práctica",
    titles: {
      "Usage:": "Uso:",
      "Options:": "Opciones:",
      "Global Options:": "Opciones comunes:",
      "Commands:": "Comandos:",
      "[options]": "[opciones]",
      "[command]": "[comando]",
    },
    mistakes: {
      unknownOption: "Opción desconocida:",
      optionMissingArgument: "Esta opción necesita un valor:",
      missingArgument: "Falta este argumento:",
      excessArguments: "Demasiados argumentos para",
    },
    seeHelp: 'Consulta "sobremesa --help".',
  },
  ca: {
    about: "Enfonsar la flota, Set i mig i Encanteri al terminal, amb servidor o sense.",
    help: "mostra l'ajuda",
    version: "mostra la versió",
    lang: "en, es o ca; per defecte, el del sistema",
    server: "juga en un servidor i no en aquest ordinador",
    data: "la carpeta de les partides i de sobremesa.log",
    seed: "fixa l'atzar, per a una partida de pràctica",
    titles: {
      "Usage:": "Ús:",
      "Options:": "Opcions:",
      "Global Options:": "Opcions comunes:",
      "Commands:": "Ordres:",
      "[options]": "[opcions]",
      "[command]": "[ordre]",
    },
    mistakes: {
      unknownOption: "Opció desconeguda:",
      optionMissingArgument: "Aquesta opció necessita un valor:",
      missingArgument: "Falta aquest argument:",
      excessArguments: "Massa arguments per a",
    },
    seeHelp: 'Consulta "sobremesa --help".',
  },
};
