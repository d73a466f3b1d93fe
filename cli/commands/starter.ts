import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { quote } from "shlex";
import { translateComments } from "../../bots/starters/comments.ts";
import { STARTERS } from "../../bots/starters/index.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { fold } from "../../words/vocabulary.ts";
import { ARENA_WORDS } from "../bots/words.ts";
import type { Context } from "../shell/context.ts";
import { echo } from "../shell/typed.ts";
import type { Command } from "./command.ts";

const en = {
  noStarter: (typed: string) => `There is no starter for "${typed}". Choose java, python or javascript.`,
  exists: (path: string) => `${path} already exists, and was left as it is. Name another folder.`,
  written: (path: string) => `Wrote ${path}. This command runs it:`,
  next: "To see it play:",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    noStarter: (typed) => `No hay un bot de ejemplo en "${typed}". Elige java, python o javascript.`,
    exists: (path) => `${path} ya existe y no se ha tocado. Indica otra carpeta.`,
    written: (path) => `Se ha escrito ${path}. Este comando lo ejecuta:`,
    next: "Para verlo jugar:",
  },
  ca: {
    noStarter: (typed) => `No hi ha cap bot d'exemple en "${typed}". Tria java, python o javascript.`,
    exists: (path) => `${path} ja existeix i no s'ha tocat. Indica una altra carpeta.`,
    written: (path) => `S'ha escrit ${path}. Aquesta ordre l'executa:`,
    next: "Per veure'l jugar:",
  },
};

export const starterCommand: Command = {
  syntax: "starter <LANGUAGE> [FOLDER]",
  about: {
    en: "write a Battleship bot to build on, in java, python or javascript",
    es: "escribe un bot de Hundir la flota para empezar, en java, python o javascript",
    ca: "escriu un bot d'Enfonsar la flota per començar, en java, python o javascript",
  },
  run: (context, _, language, folder = ".") => writeStarter(context, language, folder),
};

/** Standard output is the command alone, so that a script can hand it to `arena`. */
async function writeStarter(
  { terminal, lang, invocation }: Context,
  language: string,
  folder: string,
): Promise<void> {
  const words = WORDS[lang];
  const [, starter] =
    Object.entries(STARTERS).find(([name, { aliases }]) =>
      [name, ...aliases].includes(fold(language.trim())),
    ) ?? [];
  if (!starter) throw new Refusal(words.noStarter(echo(language)));
  const english = await readFile(join(invocation.dist, "starters", starter.file), "utf8");
  const source = translateComments(english, lang);
  const path = join(folder, starter.file);
  if (existsSync(path) && (await readFile(path, "utf8")) !== source) throw new Refusal(words.exists(path));
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, source);
  } catch (error) {
    throw new Refusal(ARENA_WORDS[lang].cannotWrite(path, (error as Error).message));
  }
  const command = `${starter.program} ${quote(path.replaceAll(sep, "/"))}`;
  terminal.note(words.written(path));
  terminal.print([{ text: command }]);
  const asArgument = /["$`\\!]/.test(command) ? quote(command) : `"${command}"`;
  terminal.note([{ text: `${words.next} sobremesa arena ${asArgument} easy` }]);
}
