import { existsSync } from "node:fs";
import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { quote } from "shlex";
import { EXERCISE_FILE } from "../../marking/exercise.ts";
import { EXERCISE_WORDS } from "../../marking/exercise-words.ts";
import { RANDOMIZER } from "../../marking/sources.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Context } from "../shell/context.ts";
import { echo } from "../shell/typed.ts";
import type { Command } from "./command.ts";

const DEFAULT_EXERCISE = "set-i-mig";

export const exerciseCommand: Command = {
  syntax: "exercise <NAME> [FOLDER]",
  about: {
    en: "write an exercise's folder, to use or change: set-i-mig, enchant or new",
    es: "escribe la carpeta de un ejercicio, para usarlo o cambiarlo: set-i-mig, enchant o new",
    ca: "escriu la carpeta d'un exercici, per fer-lo servir o canviar-lo: set-i-mig, enchant o new",
  },
  run: (context, _, name, folder) => writeExercise(context, name, folder),
};

/** The folder that `--exercise` means. A teacher's changed copy wins over the built-in one of its name. */
export async function findExercise(context: Context, typed?: string): Promise<string> {
  if (typed === undefined) return join(shelfOf(context), DEFAULT_EXERCISE);
  if (existsSync(join(typed, EXERCISE_FILE))) return typed;
  if (typed.endsWith(EXERCISE_FILE) && existsSync(typed)) return join(typed, "..");
  return findBuiltIn(context, typed, EXERCISE_WORDS[context.lang].notFound);
}

function shelfOf({ invocation }: Context): string {
  return join(invocation.dist, "exercises");
}

async function findBuiltIn(
  context: Context,
  typed: string,
  refuse: (name: string, names: string) => string,
): Promise<string> {
  const shelf = shelfOf(context);
  const names = (await readdir(shelf)).filter((name) => existsSync(join(shelf, name, EXERCISE_FILE)));
  const name = typed.trim().toLowerCase();
  if (!names.includes(name)) throw new Refusal(refuse(echo(typed), names.join(", ")));
  return join(shelf, name);
}

async function writeExercise(context: Context, name: string, folder = name): Promise<void> {
  const { terminal, lang } = context;
  const words = EXERCISE_WORDS[lang];
  const source = await findBuiltIn(context, name, words.unknown);
  const randomizer = `${RANDOMIZER}.java`;
  const paths = await readdir(source);
  if (paths.some((path) => existsSync(join(folder, path)))) throw new Refusal(words.notEmpty(folder));
  try {
    await cp(source, folder, { recursive: true, force: false });
    // Both can then be run by themselves.
    for (const part of ["skeleton", "solution"])
      await cp(join(shelfOf(context), randomizer), join(folder, part, randomizer));
  } catch (error) {
    throw new Refusal(MARKING_WORDS[lang].cannotWrite(folder, (error as Error).message));
  }
  terminal.print(words.written(folder), [{ text: `sobremesa mark PATH --exercise ${quote(folder)}` }]);
}
