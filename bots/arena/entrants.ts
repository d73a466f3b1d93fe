import { existsSync, lstatSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { split } from "shlex";
import which from "which";
import { LEVEL_NAMES } from "../../games/battleship/model/names.ts";
import type { Launch } from "../../hand-ins/confinement.ts";
import { NotMarked } from "../../hand-ins/hand-in.ts";
import { type Builder, isProgram } from "../../hand-ins/programs.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { isNamed, namesOf } from "../../words/vocabulary.ts";
import type { BotLevel } from "../level-bot.ts";

const en = {
  noProgram: (program: string, levels: string) =>
    `The program "${program}" was not found. A bot is a file, a folder or zip of hand-ins, a command in quotes, such as "java Bot.java", or a level: ${levels}.`,
  notAProgram: (file: string) =>
    `"${file}" is a file that cannot be run. Name the program that runs it, or make it executable and give its path.`,
  openQuote: (command: string) => `A quote is never closed in this command: ${command}`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    noProgram: (program, levels) =>
      `No se encuentra el programa "${program}". Un bot es un archivo, una carpeta o un zip de entregas, un comando entre comillas, como "java Bot.java", o un nivel: ${levels}.`,
    notAProgram: (file) =>
      `"${file}" es un archivo que no se puede ejecutar. Indica el programa que lo ejecuta, o hazlo ejecutable y da su ruta.`,
    openQuote: (command) => `En este comando hay unas comillas sin cerrar: ${command}`,
  },
  ca: {
    noProgram: (program, levels) =>
      `No es troba el programa "${program}". Un bot és un fitxer, una carpeta o un zip de lliuraments, una ordre entre cometes, com ara "java Bot.java", o un nivell: ${levels}.`,
    notAProgram: (file) =>
      `"${file}" és un fitxer que no es pot executar. Indica el programa que l'executa, o fes-lo executable i dona'n el camí.`,
    openQuote: (command) => `En aquesta ordre hi ha unes cometes sense tancar: ${command}`,
  },
};

/** Why a program is never started. Its author is at fault if it does not compile, and not if it cannot be confined. */
export interface Unbuilt {
  cause: string;
  atFault: boolean;
}

/** A command of the user's own has no `cwd` or `env`, and gets theirs. */
export type Program = Pick<Launch, "argv"> & Partial<Launch> & { unbuilt?: Unbuilt };

/** A BOT of the command line. */
export type Entrant = {
  name: string;
  /** Where a program comes from, which tells it from another of its name. */
  source?: string;
  /** It is a hand-in, and its name is the student's. */
  isStudents?: boolean;
} & ({ level: BotLevel } | Program);

const BOT_LEVELS: Record<BotLevel, Phrase> = {
  ...LEVEL_NAMES,
  density: { en: "density", es: "densidad", ca: "densitat" },
};
const LEVELS = Object.keys(BOT_LEVELS) as BotLevel[];

export const LEVEL_ENTRANTS: Entrant[] = LEVELS.map((level) => ({ name: level, level }));

/**
 * A level, a file, which is built and confined, or a command, which runs as typed.
 * Refuses a program that is not there, so that it is one error and not a forfeit a match.
 */
export async function readEntrant(
  typed: string,
  builder: Builder,
  env: NodeJS.ProcessEnv,
  lang: Lang,
  withheld: string[] = [],
): Promise<Entrant> {
  const name = typed.trim();
  const level = readLevel(name);
  if (level) return { name: level, level };
  if (isFile(name) && (await isProgram(name)))
    return { ...(await buildEntrant(name, builder.build(name, { withheld }))), source: resolve(name) };
  const [program = "", ...args] = readCommand(name, lang);
  const path = findProgram(program, env.PATH);
  if (path) return { name, argv: [path, ...args], source: sourceOf(path, args) };
  const words = WORDS[lang];
  throw new Refusal(
    isFile(program) ? words.notAProgram(program) : words.noProgram(program, LEVELS.join(", ")),
  );
}

/** All that may be a path in a bot as it was typed: the whole, or a word of a command. */
export function pathsIn(typed: string, lang: Lang): string[] {
  const name = typed.trim();
  if (readLevel(name)) return [];
  return existsSync(name) ? [name] : readCommand(name, lang);
}

export function readLevel(typed: string): BotLevel | undefined {
  const name = typed.trim();
  return LEVELS.find((known) => /^\p{L}+$/u.test(name) && isNamed(namesOf(BOT_LEVELS[known]), name));
}

/**
 * Windows counts `bot.js` among its programs, though only an `.exe` can be started with no shell.
 * And the Store's Python is an alias, which cannot be followed but can be started.
 */
function findProgram(program: string, path?: string): string | undefined {
  if (process.platform !== "win32") return which.sync(program, { nothrow: true, path }) ?? undefined;
  const file = /\.exe$/i.test(program) ? program : `${program}.exe`;
  const folders = /[\\/]/.test(file) ? [] : (path ?? "").replaceAll('"', "").split(delimiter);
  return [resolve(file), ...folders.map((folder) => join(folder, file))].find(isFileOrAlias);
}

/** A command that names no file, such as `java Bot`, finds its code in the folder that it is typed in. */
function sourceOf(program: string, args: string[]): string {
  const words = args.map((word) => (isFile(word) ? resolve(word) : word));
  return JSON.stringify([args.some(isFile) ? "" : resolve(), resolve(program), ...words]);
}

function buildEntrant(name: string, building: Promise<Launch>): Promise<Entrant> {
  return building.then(
    (launch) => ({ name, ...launch }),
    (error: Error) => {
      if (!(error instanceof Refusal)) throw error;
      return { name, argv: [], unbuilt: { cause: error.message, atFault: !(error instanceof NotMarked) } };
    },
  );
}

export function unbuiltOf(entrant: Entrant): Unbuilt | undefined {
  return "level" in entrant ? undefined : entrant.unbuilt;
}

/** One program that cannot be confined only forfeits. If all are so, a table would only hide why. */
export function refuseIfNoneMayRun(entrants: Entrant[]): void {
  const programs = entrants.filter((entrant) => !("level" in entrant)).map(unbuiltOf);
  const [first] = programs;
  if (first && programs.every((unbuilt) => unbuilt && !unbuilt.atFault)) throw new Refusal(first.cause);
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
  if (isFile(command)) return [command];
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

function isFileOrAlias(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}
