import { isUnreachable, Refusal } from "../../system/refusal.ts";
import type { Phrase } from "../../words/language.ts";
import {
  completeName,
  isNamed,
  type Names,
  nearestName,
  shownName,
  splitWord,
} from "../../words/vocabulary.ts";
import type { Context } from "./context.ts";
import { tabulate } from "./lines.ts";
import { echo } from "./typed.ts";

export interface ShellCommand<Session> {
  names: Names;
  /** Words that may follow the name and add nothing, as in `start match`. */
  filler?: Names;
  /** What follows the name, as `help` shows it. A command without it takes nothing. */
  takes?: Phrase;
  about: Phrase;
  /** Recognises a line that means this command without naming it. */
  implied?(line: string): boolean;
  complete?(rest: string, context: Context): string[];
  run(session: Session, rest: string): Promise<void> | void;
}

export interface Call<Session> {
  command: ShellCommand<Session>;
  rest: string;
}

export const MAX_LINE_LENGTH = 2000;

/** It shows the whole match, whichever part is named. */
export const PRINT: Pick<ShellCommand<unknown>, "names" | "filler"> = {
  names: { en: ["print", "show"], es: ["imprimir", "mostrar"], ca: ["imprimir", "imprimeix", "mostra"] },
  filler: {
    en: "match game board boards fleet inventory ships weapon weapons the and of".split(" "),
    es: "partida tablero tableros flota inventario barcos arma armas el la los las y e de".split(" "),
    ca: "partida tauler taulers flota inventari l'inventari vaixells arma l'arma armes els les i".split(" "),
  },
};

export const HINT_NAMES: Names = { en: ["hint", "odds"], es: ["pista"], ca: ["pista"] };

export const REVIEW_NAMES: Names = {
  en: ["review"],
  es: ["analizar", "análisis"],
  ca: ["analitzar", "anàlisi"],
};

export const HELP: ShellCommand<unknown> = {
  names: { en: ["help", "?"], es: ["ayuda"], ca: ["ajuda"] },
  about: { en: "show this list", es: "muestra esta lista", ca: "mostra aquesta llista" },
  run() {},
};

export const QUIT: ShellCommand<unknown> = {
  names: { en: ["quit", "exit", "q"], es: ["salir"], ca: ["sortir", "surt"] },
  about: { en: "leave", es: "sale del juego", ca: "surt del joc" },
  run() {},
};

export function parseLine<Session>(
  commands: ShellCommand<Session>[],
  line: string,
  { lang, words }: Pick<Context, "lang" | "words">,
): Call<Session> {
  if (line.length > MAX_LINE_LENGTH) throw new Refusal(words.lineTooLong(MAX_LINE_LENGTH));
  const [word, tail] = splitWord(line);
  const named = commands.find(({ names }) => isNamed(names, word));
  const rest = named?.filler ? dropFiller(named.filler, tail) : tail;
  if (named && (named.takes || named === HELP || !rest)) return { command: named, rest };
  const implied = commands.find((command) => command.implied?.(line));
  if (implied) return { command: implied, rest: line.trim() };
  if (named) throw new Refusal(words.takesNothing(word));
  const choices = commands.map(({ names }) => names);
  const nearest = nearestName(choices, word, lang);
  const advice = nearest ? words.didYouMean(nearest) : words.typeHelp;
  throw new Refusal(`${words.unknownCommand(echo(word || line))} ${advice}`);
}

function dropFiller(filler: Names, text: string): string {
  const [word, rest] = splitWord(text);
  return isNamed(filler, word) ? dropFiller(filler, rest) : text;
}

export interface Manner {
  prompt?(): string;
  /** Has the last word on `quit`. */
  mayQuit?(): Promise<boolean>;
}

/** Reads commands and runs them one at a time, until `quit`, the end of input or Ctrl-C. */
export async function interpret<Session>(
  context: Context,
  session: Session,
  gameCommands: ShellCommand<Session>[],
  { prompt, mayQuit = async () => true }: Manner = {},
): Promise<void> {
  const { terminal } = context;
  const commands = [...gameCommands, HELP, QUIT];
  terminal.complete = (line) => complete(commands, line, context);
  for (let line = await terminal.ask(prompt); line !== undefined; line = await terminal.ask(prompt)) {
    try {
      const { command, rest } = parseLine(commands, line, context);
      if (command === QUIT && (await mayQuit())) return;
      if (command === HELP) help(commands, context);
      await terminal.unlessStopped(Promise.resolve(command.run(session, rest)));
    } catch (error) {
      // A person can wait for a server to come back. A script would only run on without it.
      if (!(error instanceof Refusal) || (isUnreachable(error) && !terminal.interactive)) throw error;
      terminal.print(error.message);
    }
  }
}

function help<Session>(commands: ShellCommand<Session>[], { terminal, lang }: Context): void {
  const rows = commands.map(({ names, takes, about }) => [
    `${shownName(names, lang)} ${takes?.[lang] ?? ""}`,
    about[lang],
  ]);
  terminal.print(...tabulate(rows));
}

function complete<Session>(commands: ShellCommand<Session>[], line: string, context: Context): string[] {
  const [word] = splitWord(line);
  const typed = line.trimStart();
  const choices = commands.map(({ names }) => names);
  if (typed === word) return completeName(choices, word, context.lang);
  const command = commands.find(({ names }) => isNamed(names, word));
  return command?.complete?.(typed.slice(word.length).trimStart(), context) ?? [];
}
