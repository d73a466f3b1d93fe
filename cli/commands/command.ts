import type { Phrase } from "../../words/language.ts";
import type { Context } from "../shell/context.ts";

export interface Flag {
  /** As commander reads it: `--hard`, `--port <N>` or `--salvo [yes|no]`. */
  syntax: string;
  about: Phrase;
  /** Its values arrive as a list. */
  repeatable?: boolean;
}

/** One command of `sobremesa`. `Flags` holds what was given, under each flag's name in camel case. */
export interface Command<Flags = object> {
  /** Its name and its arguments, such as `join <LINK>`. */
  syntax: string;
  about: Phrase;
  flags?: Flag[];
  aliases?: string[];
  /** Named after it, as in `room join`. With none named, it runs itself. */
  subcommands?: Command[];
  /** It runs when no command is named. */
  isDefault?: boolean;
  /** What it throws is one line on standard error, and exit status 1. */
  run(context: Context, flags: Flags, ...args: string[]): Promise<void>;
}

export interface ConsentFlags {
  yes?: boolean;
}

export const YES_FLAG: Flag = {
  syntax: "--yes",
  about: {
    en: "do not ask first",
    es: "no pregunta antes",
    ca: "no pregunta abans",
  },
};
