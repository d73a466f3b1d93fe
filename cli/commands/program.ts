import { parseArgs } from "node:util";
import { CommanderError } from "commander";
import { version } from "../../package.json";
import type { Invocation } from "../../system/invocation.ts";
import { type Lang, parseLang } from "../../words/language.ts";
import { printable } from "../../words/text.ts";
import { type CommonFlags, Context } from "../shell/context.ts";
import { echo, readOrigin } from "../shell/typed.ts";
import { WORDS } from "../shell/words.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./list.ts";
import { Parser } from "./parser.ts";
import { USAGE } from "./usage.ts";

const EXIT = { done: 0, failed: 1, misused: 2, interrupted: 130 };
/** Commander stops wrapping descriptions that have under 40 columns, as those of `room` may. */
const NARROWEST_HELP = 30;

/** Runs one command line and gives its exit status. Whatever goes wrong is one line on standard error. */
export async function run(args: string[], invocation: Invocation): Promise<number> {
  // The language comes first, because the help and every complaint are in it.
  const asked = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values.lang;
  const lang = parseLang(`${asked ?? ""}`) ?? parseLang(invocation.locale) ?? "en";
  const complain = (message: string, status: number): number => {
    invocation.stderr.write(`${printable(message.replace(/\s*\n\s*/g, " "))}\n`);
    return status;
  };
  if (typeof asked === "string" && !parseLang(asked)) {
    return complain(WORDS[lang].notALanguage(echo(asked)), EXIT.misused);
  }
  try {
    await makeProgram(invocation, lang).parseAsync(args, { from: "user" });
    return EXIT.done;
  } catch (error) {
    if (invocation.signal.aborted) return EXIT.interrupted;
    if (!(error instanceof CommanderError)) return complain((error as Error).message, EXIT.failed);
    if (error.exitCode === 0) return EXIT.done;
    return complain(error.code === "commander.error" ? error.message : USAGE[lang].seeHelp, EXIT.misused);
  }
}

function makeProgram(invocation: Invocation, lang: Lang): Parser {
  const usage = USAGE[lang];
  const titles: Record<string, string> = usage.titles;
  const translate = (text: string): string => titles[text] ?? text;
  const program = new Parser("sobremesa", lang)
    .description(usage.about)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => invocation.stdout.write(text),
      writeErr: () => {},
    })
    .configureHelp({
      showGlobalOptions: true,
      minWidthToWrap: NARROWEST_HELP,
      styleTitle: translate,
      styleOptionText: translate,
      styleSubcommandText: translate,
    })
    .option("--lang <LANG>", usage.lang)
    .option("--server <URL>", usage.server)
    .option("--data <DIR>", usage.data)
    .option("--seed <TEXT>", usage.seed)
    .version(version, "-V, --version", usage.version)
    .helpOption("-h, --help", usage.help)
    .helpCommand("help [COMMAND]", usage.help);
  for (const command of COMMANDS) addCommand(program, program, command, invocation);
  return program;
}

function addCommand(program: Parser, parent: Parser, command: Command, invocation: Invocation): void {
  const { lang } = program;
  const { syntax, about, flags = [], aliases = [], subcommands = [], isDefault = false } = command;
  const parser = parent.command(syntax, { isDefault }).aliases(aliases).description(about[lang]);
  for (const flag of flags) {
    const option = parser.createOption(flag.syntax, flag.about[lang]);
    if (flag.repeatable) option.argParser((text, earlier: string[] = []) => [...earlier, text]);
    parser.addOption(option);
  }
  for (const subcommand of subcommands) addCommand(program, parser, subcommand, invocation);
  // A command that runs when no other is named is also handed any mistyped one.
  const chooser = isDefault ? parent : subcommands.length > 0 ? parser : undefined;
  parser.allowExcessArguments(chooser !== undefined).action(async () => {
    if (parser.args[0] !== undefined) chooser?.refuseCommand(parser.args[0]);
    const { server, data, seed } = program.opts<CommonFlags>();
    const origin = server === undefined ? undefined : readOrigin(server, lang);
    const context = new Context(invocation, lang, { server: origin, data, seed });
    try {
      await command.run(context, parser.opts(), ...parser.processedArgs.flat());
    } finally {
      await context.close();
    }
  });
}
