import { parseArgs } from "node:util";
import { Command, CommanderError } from "commander";
import { type Lang, parseLang } from "../../engine/language.ts";
import { printable } from "../../engine/text.ts";
import { DEFAULT_OPTIONS, type Options } from "../../games/battleship/options.ts";
import { version } from "../../package.json";
import { playBattleship } from "../games/battleship/play.ts";
import { SETTINGS, withSetting } from "../games/battleship/settings.ts";
import { playEnchant } from "../games/enchant/play.ts";
import { playSetIMig } from "../games/set-i-mig.ts";
import { LOOPBACK } from "../server/plan.ts";
import { type CommonFlags, Context } from "../shell/context.ts";
import type { Host } from "../shell/host.ts";
import { echo, readOrigin } from "../shell/typed.ts";
import { namesOf, nearestName } from "../shell/vocabulary.ts";
import { WORDS } from "../shell/words.ts";
import { printLog } from "./log.ts";
import { serve } from "./serve.ts";
import { USAGE } from "./usage.ts";
import { verify } from "./verify.ts";
import { watchMatch } from "./watch.ts";

const EXIT = { done: 0, failed: 1, misused: 2, interrupted: 130 };

/** Runs one command line and gives its exit status. Whatever goes wrong is one line on standard error. */
export async function run(args: string[], host: Host): Promise<number> {
  // The language comes first, because the help and every complaint are in it.
  const asked = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values.lang;
  const lang = parseLang(`${asked ?? ""}`) ?? parseLang(host.locale) ?? "en";
  const complain = (message: string, status: number): number => {
    host.stderr.write(`${printable(message.replace(/\s*\n\s*/g, " "))}\n`);
    return status;
  };
  if (typeof asked === "string" && !parseLang(asked)) {
    return complain(WORDS[lang].notALanguage(echo(asked)), EXIT.misused);
  }
  try {
    await makeProgram(host, lang).parseAsync(args, { from: "user" });
    return EXIT.done;
  } catch (error) {
    if (host.signal.aborted) return EXIT.interrupted;
    if (!(error instanceof CommanderError)) return complain((error as Error).message, EXIT.failed);
    return error.exitCode === 0 ? EXIT.done : complain(wordMistake(error, lang), EXIT.misused);
  }
}

function makeProgram(host: Host, lang: Lang): Command {
  const usage = USAGE[lang];
  const titles: Record<string, string> = usage.titles;
  const program = new Command("sobremesa")
    .description(usage.about)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: () => {},
    })
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => titles[title] ?? title })
    .option("--lang <LANG>", usage.lang)
    .option("--server <URL>", usage.server)
    .option("--data <DIR>", usage.data)
    .option("--seed <TEXT>", usage.seed)
    .version(version, "-V, --version", usage.version)
    .helpOption("-h, --help", usage.help)
    .helpCommand("help [COMMAND]", usage.help);

  const act = async (action: (context: Context) => Promise<void>): Promise<void> => {
    const { server, data, seed } = program.opts<CommonFlags>();
    const origin = server === undefined ? undefined : readOrigin(server, lang);
    const context = new Context(host, lang, { server: origin, data, seed });
    try {
      await action(context);
    } finally {
      await context.close();
    }
  };
  const command = (syntax: string, about: string, isDefault = false): Command =>
    program.command(syntax, { isDefault }).description(about);

  addSettings(command("battleship", usage.battleship, true), lang)
    // Being the default, this command is also handed any mistyped one.
    .allowExcessArguments()
    .action((flags, { args: [stray] }: Command) => {
      if (stray !== undefined) program.error(wordStray(stray, program, lang));
      return act((context) => playBattleship(context, readSettings(flags, lang)));
    });
  command("set-i-mig", usage.setIMig)
    .option("--script <CARDS>", usage.cards)
    .option("--deck <DECK>", usage.deck)
    .option("--hands <N>", usage.hands)
    .action((flags) => act((context) => playSetIMig(context, flags)));
  command("enchant", usage.enchant)
    .option("--hard", usage.hard)
    .option("--script <CASTS>", usage.casts)
    .option("--weapon <WEAPON>", usage.weapon, (text, earlier: string[] = []) => [...earlier, text])
    .action((flags) => act((context) => playEnchant(context, flags)));
  command("join <LINK>", usage.join).action((link) =>
    act((context) => playBattleship(context, DEFAULT_OPTIONS, link)),
  );
  command("watch <LINK>", usage.watch).action((link) => act((context) => watchMatch(context, link)));
  command("log", usage.log).action(() => act(printLog));
  command("verify <FILE|URL>", usage.verify)
    .option("--commitment <HEX>", usage.commitment)
    .action((source, flags) => act((context) => verify(context, source, flags)));
  command("serve", usage.serve)
    .option("--port <N>", usage.port)
    .option("--host <HOST>", usage.host)
    .action((flags) => act((context) => serve(context, { port: "8787", host: LOOPBACK, ...flags })));
  return program;
}

function addSettings(command: Command, lang: Lang): Command {
  for (const { key, about } of SETTINGS) {
    const flag = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const value = { boolean: "[yes|no]", number: "<N>" }[typeof DEFAULT_OPTIONS[key] as string] ?? "<VALUE>";
    command.option(`--${flag} ${value}`, about[lang]);
  }
  return command.option("--no-touching", USAGE[lang].noTouching);
}

function readSettings(flags: Record<string, string | boolean>, lang: Lang): Options {
  return SETTINGS.filter(({ key }) => key in flags).reduce(
    (options, setting) => withSetting(options, setting, `${flags[setting.key]}`.trim(), lang),
    DEFAULT_OPTIONS,
  );
}

function wordStray(word: string, program: Command, lang: Lang): string {
  const names = program.commands.map((known) =>
    namesOf({ en: known.name(), es: known.name(), ca: known.name() }),
  );
  const nearest = nearestName(names, word, lang);
  const advice = nearest ? WORDS[lang].didYouMean(nearest) : USAGE[lang].seeHelp;
  return `${WORDS[lang].unknownCommand(echo(word))} ${advice}`;
}

/** Commander speaks only English, so its complaints are worded again around what they quote. */
function wordMistake({ code, message }: CommanderError, lang: Lang): string {
  const { seeHelp, mistakes } = USAGE[lang];
  if (code === "commander.error") return message;
  const mistake = (mistakes as Record<string, string>)[code];
  const nearest = /Did you mean (?:one of )?([\w-]+)/.exec(message)?.[1];
  const advice = nearest ? WORDS[lang].didYouMean(nearest) : seeHelp;
  return mistake ? `${mistake} "${/'(.*)'/.exec(message)?.[1]}". ${advice}` : seeHelp;
}
