import { Command, type ErrorOptions, type Option, type ParseOptionsResult } from "commander";
import type { Lang } from "../../words/language.ts";
import { namesOf, nearestName, parseYesOrNo } from "../../words/vocabulary.ts";
import { echo } from "../shell/typed.ts";
import { WORDS } from "../shell/words.ts";
import { USAGE } from "./usage.ts";

type Mistake = keyof (typeof USAGE)[Lang]["mistakes"];

/** Commander complains only in English, so the methods that it complains through are replaced. */
export class Parser extends Command {
  constructor(
    name: string | undefined,
    readonly lang: Lang,
  ) {
    super(name);
  }

  override createCommand(name?: string): Parser {
    return new Parser(name, this.lang);
  }

  /** A switch's `yes` or `no` is optional, so it must not swallow an argument, as in `arena --salvo hard`. */
  override parseOptions(args: string[]): ParseOptionsResult {
    if (this.registeredArguments.length === 0) return super.parseOptions(args);
    const isBare = (arg: string, next = ""): boolean =>
      this.options.some(({ long, optional }) => optional && long === arg) && parseYesOrNo(next) === undefined;
    return super.parseOptions(args.map((arg, index) => (isBare(arg, args[index + 1]) ? `${arg}=yes` : arg)));
  }

  override error(message: string, options?: ErrorOptions): never {
    if (options?.code === "commander.excessArguments") this.refuse("excessArguments", this.name());
    return super.error(message, options);
  }

  missingArgument(name: string): never {
    return this.refuse("missingArgument", name);
  }

  optionMissingArgument({ flags }: Option): never {
    return this.refuse("optionMissingArgument", flags);
  }

  unknownOption(flag: string): never {
    const help = this.createHelp();
    const options = [...help.visibleOptions(this), ...(this.parent?.options ?? [])];
    const known = flag.startsWith("--") ? options.flatMap(({ long }) => long ?? []) : [];
    return this.refuse("unknownOption", flag, this.advise(flag.split("=")[0] as string, known));
  }

  refuseCommand(word: string): never {
    const known = this.commands.map((command) => command.name());
    return this.error(`${WORDS[this.lang].unknownCommand(echo(word))} ${this.advise(word, known)}`);
  }

  private refuse(mistake: Mistake, subject: string, advice = USAGE[this.lang].seeHelp): never {
    return this.error(`${USAGE[this.lang].mistakes[mistake]} "${subject}". ${advice}`);
  }

  private advise(typed: string, known: string[]): string {
    const choices = known.map((name) => namesOf({ en: name, es: name, ca: name }));
    const nearest = known.length > 0 && nearestName(choices, typed, this.lang);
    return nearest ? WORDS[this.lang].didYouMean(nearest) : USAGE[this.lang].seeHelp;
  }
}
