import { randomBytes } from "node:crypto";
import { mkdir, open, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { type Entrant, LEVEL_ENTRANTS, refuseIfNoneMayRun, withOwnNames } from "../../bots/arena/entrants.ts";
import type { Field } from "../../bots/arena/field.ts";
import { runLanes } from "../../bots/arena/lanes.ts";
import type { Plan } from "../../bots/arena/series.ts";
import { Tournament } from "../../bots/arena/tournament.ts";
import { battleship } from "../../games/battleship/index.ts";
import { DEFAULT_OPTIONS, type Options } from "../../games/battleship/model/options.ts";
import { allowed, Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { makeCsv } from "../../words/spreadsheet.ts";
import { ProgressMeter } from "../bots/progress.ts";
import { describeResults, resultRows } from "../bots/report.ts";
import { resultsPage } from "../bots/results-page.ts";
import { ARENA_WORDS } from "../bots/words.ts";
import type { Context } from "../shell/context.ts";
import {
  BOT_FLAGS,
  type BotFlags,
  MATCH_RANGE,
  type ResultFlags,
  readBounded,
  readConditions,
  withField,
} from "./bot-flags.ts";
import type { Command, Flag } from "./command.ts";
import { type OptionFlags, optionFlags, readOptions } from "./option-flags.ts";

interface ArenaFlags extends BotFlags, OptionFlags, ResultFlags {
  matches?: string;
  jobs?: string;
}

const MATCHES = 100;
const MAX_JOBS = 256;
const SEED_BYTES = 4;
const ARENA_OPTIONS: Options = { ...DEFAULT_OPTIONS, fleet: "classic", placement: "manual" };

const FLAGS: Flag[] = [
  {
    syntax: "--matches <N>",
    about: {
      en: `matches for each pair (${MATCHES})`,
      es: `partidas para cada pareja (${MATCHES})`,
      ca: `partides per a cada parella (${MATCHES})`,
    },
  },
  {
    syntax: "--json",
    about: {
      en: "print only the results, as JSON",
      es: "escribe solo los resultados, en JSON",
      ca: "escriu només els resultats, en JSON",
    },
  },
  {
    syntax: "--csv <FILE>",
    about: {
      en: "also write the results as a spreadsheet",
      es: "escribe también los resultados como hoja de cálculo",
      ca: "escriu també els resultats com a full de càlcul",
    },
  },
  {
    syntax: "--html <FILE>",
    about: {
      en: "also write the standings, the cross table and the faults as a page",
      es: "escribe también la clasificación, la tabla cruzada y las faltas como página",
      ca: "escriu també la classificació, la taula creuada i les faltes com a pàgina",
    },
  },
  {
    syntax: "--save <FOLDER>",
    about: {
      en: "save every match, to replay in the browser",
      es: "guarda cada partida, para repetirla en el navegador",
      ca: "desa cada partida, per repetir-la al navegador",
    },
  },
  {
    syntax: "--jobs <N>",
    about: {
      en: "pairs that play at once; by default, one a core",
      es: "parejas que juegan a la vez; por defecto, una por núcleo",
      ca: "parelles que juguen alhora; per defecte, una per nucli",
    },
  },
];

export const arenaCommand: Command<ArenaFlags> = {
  syntax: "arena <BOT...>",
  about: {
    en: "play Battleship bots against each other: a class's hand-ins, levels, files, or commands in quotes",
    es: "enfrenta bots de Hundir la flota: las entregas de una clase, niveles, archivos o comandos entre comillas",
    ca: "enfronta bots d'Enfonsar la flota: els lliuraments d'una classe, nivells, fitxers o ordres entre cometes",
  },
  flags: [...FLAGS, ...BOT_FLAGS, ...optionFlags(["turnSeconds", "level", "opponent", "first"])],
  run: (context, flags, ...bots) =>
    withField(context, flags, bots, (field) => runArena(context, flags, field)),
};

async function runArena(
  context: Context,
  flags: ArenaFlags,
  { entrants: bots, absent }: Field,
): Promise<void> {
  const { terminal, lang, invocation } = context;
  const { csv, html, save, json = false } = flags;
  const plan = makePlan(context, flags, bots);
  const jobs = readBounded(flags.jobs ?? availableParallelism(), "--jobs", [1, MAX_JOBS], lang);
  // Tried now, so that a long run does not end in nothing.
  if (save !== undefined) await writing(save, lang, mkdir(save, { recursive: true }));
  for (const path of [csv, html])
    if (path !== undefined) await (await writing(path, lang, open(path, "a"))).close();

  const tournament = new Tournament(plan.entrants, plan.matches, bots.length === 1, (series, report) =>
    progress.show(series, report),
  );
  const { length } = tournament.schedule;
  const progress = new ProgressMeter(terminal, plan, length * plan.matches, json);
  const lanes = { count: Math.min(jobs, length), dist: invocation.dist, signal: terminal.signal };
  const partial = await runLanes(plan, tournament, lanes)
    .then(() => false)
    .catch((error) => terminal.signal.aborted || Promise.reject(error))
    .finally(() => terminal.status(""));

  const results = tournament.results();
  const run = { ...results, absent, seed: plan.seed, partial: partial || undefined };
  if (json) terminal.print([{ text: JSON.stringify(run) }]);
  else terminal.print(...describeResults(results, lang));
  if (save !== undefined && !json) terminal.print("", ARENA_WORDS[lang].saved(save));
  if (csv !== undefined)
    await writing(csv, lang, writeFile(csv, makeCsv(resultRows(results, absent, lang), lang)));
  if (html !== undefined) await writing(html, lang, writeFile(html, resultsPage(run, plan.matches, lang)));
  if (!partial) return;
  if (json) terminal.note(ARENA_WORDS[lang].partial);
  else terminal.print("", ARENA_WORDS[lang].partial);
  terminal.signal.throwIfAborted();
}

function makePlan(context: Context, flags: ArenaFlags, given: Entrant[]): Plan {
  const { lang } = context;
  refuseIfNoneMayRun(given);
  const options = readOptions(flags, ARENA_OPTIONS, lang);
  const unplayable = battleship.check(options);
  if (unplayable) allowed(unplayable, lang);
  return {
    ...readConditions(flags, context),
    entrants: withOwnNames(given.length === 1 ? [...given, ...LEVEL_ENTRANTS] : given),
    options,
    matches: readBounded(flags.matches ?? MATCHES, "--matches", MATCH_RANGE, lang),
    seed: context.flags.seed ?? randomBytes(SEED_BYTES).toString("hex"),
    trace: flags.trace ?? false,
    save: flags.save,
  };
}

function writing<T>(path: string, lang: Lang, work: Promise<T>): Promise<T> {
  return work.catch((error: Error) => {
    throw new Refusal(ARENA_WORDS[lang].cannotWrite(path, error.message));
  });
}
