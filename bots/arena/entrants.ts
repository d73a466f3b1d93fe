import { statSync } from "node:fs";
import { extname } from "node:path";
import { split } from "shlex";
import which from "which";
import { ARENA_WORDS } from "../../cli/bots/words.ts";
import { Refusal } from "../../cli/shell/refusal.ts";
import { isNamed, namesOf } from "../../cli/shell/vocabulary.ts";
import { LEVEL_NAMES } from "../../games/battleship/names.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import type { BotLevel } from "../level-bot.ts";
import { STARTERS } from "../starters/index.ts";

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
  const words = ARENA_WORDS[lang];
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
    throw new Refusal(ARENA_WORDS[lang].openQuote(command));
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
