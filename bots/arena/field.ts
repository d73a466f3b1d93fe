// From the command line's bots, which may be a whole class's hand-ins, to those who play and those who cannot.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import pMap from "p-map";
import type { HandIn } from "../../hand-ins/hand-in.ts";
import type { Builder } from "../../hand-ins/programs.ts";
import { type Class, findHandIns } from "../../hand-ins/reading/class.ts";
import { OTHER_ARCHIVE, ZIP } from "../../hand-ins/reading/entries.ts";
import { expandPatterns } from "../../hand-ins/reading/patterns.ts";
import type { Lang } from "../../words/language.ts";
import { type Entrant, pathsIn, readEntrant, readLevel } from "./entrants.ts";
import { buildHandIn, soughtBots } from "./hand-in-bots.ts";

/** A student whose bot is missing, or cannot be built. `--json` prints it, so its names are a promise. */
export interface Absentee {
  name: string;
  cause: string;
}

export interface Field {
  entrants: Entrant[];
  absent: Absentee[];
  /** How many hand-ins were found, the absent included. */
  students: number;
}

export interface Gathering {
  builder: Builder;
  env: NodeJS.ProcessEnv;
  lang: Lang;
  signal: AbortSignal;
  /** The files and folders that the command writes, which no bot may read. */
  results: string[];
  /** Told before anything is built. */
  found(handIns: Class): void;
  built(done: number, total: number): void;
}

/** Each may be a JVM. */
const MAX_BUILDS = 8;

/** Builds every bot once. The hand-ins stand together, where the first of their paths was given. */
export async function gatherField(typed: string[], gathering: Gathering): Promise<Field> {
  const { builder, env, lang, signal, results } = gathering;
  const given = await expandPatterns(typed);
  const paths = given.filter(holdsHandIns);
  const found = paths.length > 0 ? await findHandIns(paths, soughtBots(lang, signal)) : undefined;
  if (found) gathering.found(found);
  const handIns = found?.handIns ?? [];
  const bots: (string | HandIn)[] = given.filter((bot) => !paths.includes(bot));
  bots.splice(given.findIndex(holdsHandIns), 0, ...handIns);
  const withheld = [
    ...results,
    ...given.flatMap((bot) => pathsIn(bot, lang)),
    ...handIns.map(({ path }) => path),
  ];

  let done = 0;
  const build = async (bot: string | HandIn): Promise<Entrant | Absentee> => {
    const built = await (typeof bot === "string"
      ? readEntrant(bot, builder, env, lang, withheld)
      : enter(bot, gathering));
    gathering.built(++done, bots.length);
    return built;
  };
  const all = await pMap(bots, build, { concurrency: Math.min(availableParallelism(), MAX_BUILDS) });
  return {
    entrants: all.filter((one): one is Entrant => !("cause" in one)),
    absent: all.filter((one) => "cause" in one),
    students: handIns.length,
  };
}

/** Whatever goes wrong with one student's work, the rest go on. */
async function enter(handIn: HandIn, { builder, lang, signal }: Gathering): Promise<Entrant | Absentee> {
  const { name, path } = handIn;
  try {
    return { name, source: resolve(path), isStudents: true, ...(await buildHandIn(handIn, builder, lang)) };
  } catch (error) {
    signal.throwIfAborted();
    return { name, cause: (error as Error).message };
  }
}

function holdsHandIns(typed: string): boolean {
  if (readLevel(typed)) return false;
  try {
    return statSync(typed).isDirectory() || ZIP.test(typed) || OTHER_ARCHIVE.test(typed);
  } catch {
    // A zip that is not there is a mistyped path, and no command.
    return /^\S+$/.test(typed) && ZIP.test(typed);
  }
}
