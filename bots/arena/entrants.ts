import { statSync } from "node:fs";
import { extname } from "node:path";
import { split } from "shlex";
import which from "which";
import { LEVEL_NAMES } from "../../games/battleship/model/names.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { isNamed, namesOf } from "../../words/vocabulary.ts";
import type { BotLevel } from "../level-bot.ts";
import { STARTERS } from "../starters/index.ts";

const en = {
  noProgram: (program: string, levels: string) =>
    `The program "${program}" was not found. A bot is a command in quotes, such as "java Bot.java", or a level: ${levels}.`,
  notAProgram: (file: string) =>
    `"${file}" is a file that cannot be run. Name the program that runs it, or make it executable and give its path.`,
  openQuote: (command: string) => `A quote is never closed in this command: ${command}`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    noProgram: (program, levels) =>
      `No se encuentra el programa "${program}". Un bot es un comando entre comillas, como "java Bot.java", o un nivel: ${levels}.`,
    notAProgram: (file) =>
      `"${file}" es un archivo que no se puede ejecutar. Indica el programa que lo ejecuta, o hazlo ejecutable y da su ruta.`,
    openQuote: (command) => `En este comando hay unas comillas sin cerrar: ${command}`,
  },
  ca: {
    noProgram: (program, levels) =>
      `No es troba el programa "${program}". Un bot és una ordre entre cometes, com ara "java Bot.java", o un nivell: ${levels}.`,
    notAProgram: (file) =>
      `"${file}" és un fitxer que no es pot executar. Indica el programa que l'executa, o fes-lo executable i dona'n el camí.`,
    openQuote: (command) => `En aquesta ordre hi ha unes cometes sense tancar: ${command}`,
  },
};

/** A BOT of the command line. */
export type Entrant = { name: string } & ({ level: BotLevel } | { argv: string[] });

const BOT_LEVELS: Record<BotLevel, Phrase> = {
  ...LEVEL_NAMES,
  density: { en: "density", es: "densidad", ca: "densitat" },
};
const LEVELS = Object.keys(BOT_LEVELS) as BotLevel[];

export const LEVEL_ENTRANTS: Entrant[] = LEVELS.map((level) => ({ name: level, level }));

/** Refuses a command whose program is not there, so that it is one error and not a forfeit a match. */
export function readEntrant(typed: string, env: NodeJS.ProcessEnv, lang: Lang): Entrant {
  const name = typed.trim();
  const level = LEVELS.find((known) => /^\p{L}+$/u.test(name) && isNamed(namesOf(BOT_LEVELS[known]), name));
  if (level) return { name: level, level };
  const find = (program: string): string | null => which.sync(program, { nothrow: true, path: env.PATH });
  const [program = "", ...args] = find(name) ? [name] : readCommand(name, lang);
  const path = find(program);
  if (path) return { name, argv: [path, ...args] };
  const words = WORDS[lang];
  throw new Refusal(
    isFile(program) ? words.notAProgram(program) : words.noProgram(program, LEVELS.join(", ")),
  );
}

/** Two entrants with one command are told apart as `hard` and `hard (2)`. */
export function withOwnNames(entrants: Entrant[]): Entrant[] {
  return entrants.map((entrant, index) => {
    const namesakes = entrants.slice(0, index).filter(({ name }) => name === entrant.name).length;
    return namesakes > 0 ? { ...entrant, name: `${entrant.name} (${namesakes + 1})` } : entrant;
  });
}

/** A file's path needs no quotes of its own when it is the whole command, or all that follows the program. */
function readCommand(command: string, lang: Lang): string[] {
  if (isFile(command)) {
    const starter = Object.values(STARTERS).find(({ extensions }) => extensions.includes(extname(command)));
    return starter ? [starter.program, command] : [command];
  }
  const [, program = "", rest = ""] = /^([^\s"'\\]+)\s+(.+)$/.exec(command) ?? [];
  if (isFile(rest)) return [program, rest];
  try {
    // On Windows a backslash parts folders, and escapes nothing.
    return split(process.platform === "win32" ? command.replaceAll("\\", "/") : command);
  } catch {
    throw new Refusal(WORDS[lang].openQuote(command));
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
