// The flags that `arena` and `bot` share.

import { availableParallelism } from "node:os";
import pMap from "p-map";
import { type Entrant, readEntrant } from "../../bots/arena/entrants.ts";
import type { Conditions } from "../../bots/arena/process-pipe.ts";
import { Confinement } from "../../hand-ins/confinement.ts";
import { Builder } from "../../hand-ins/programs.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { ARENA_WORDS } from "../bots/words.ts";
import type { Context } from "../shell/context.ts";
import { readWholeNumber } from "../shell/typed.ts";
import type { Flag } from "./command.ts";
import { TRUST_FLAG } from "./trust-flag.ts";

export interface BotFlags {
  moveMs?: string;
  startMs?: string;
  trace?: boolean;
  trust?: boolean;
}

const MOVE_MS = 1000;
const START_MS = 10_000;
/** Each may be a JVM. */
const MAX_BUILDS = 8;
const HOUR_MS = 3_600_000;

export const MATCH_RANGE: [number, number] = [1, 1_000_000];

export const BOT_FLAGS: Flag[] = [
  {
    syntax: "--move-ms <N>",
    about: {
      en: `milliseconds for each answer (${MOVE_MS})`,
      es: `milisegundos para cada respuesta (${MOVE_MS})`,
      ca: `mil·lisegons per a cada resposta (${MOVE_MS})`,
    },
  },
  {
    syntax: "--start-ms <N>",
    about: {
      en: `milliseconds more for a program to start (${START_MS})`,
      es: `milisegundos más para que un programa arranque (${START_MS})`,
      ca: `mil·lisegons més perquè un programa arrenqui (${START_MS})`,
    },
  },
  {
    syntax: "--trace",
    about: {
      en: "show the lines exchanged, on standard error",
      es: "muestra las líneas intercambiadas, en la salida de error",
      ca: "mostra les línies intercanviades, a la sortida d'error",
    },
  },
  TRUST_FLAG,
];

/** Builds the bots that need it, before any clock starts, and takes all of that away once they have played. */
export async function withEntrants(
  { terminal, invocation, lang }: Context,
  { trust = false }: BotFlags,
  bots: string[],
  play: (entrants: Entrant[]) => Promise<void>,
): Promise<void> {
  const confinement = await Confinement.open({ invocation, lang, trust });
  try {
    const builder = new Builder(confinement, terminal.signal);
    const read = (bot: string): Promise<Entrant> => readEntrant(bot, builder, invocation.env, lang);
    await play(await pMap(bots, read, { concurrency: Math.min(availableParallelism(), MAX_BUILDS) }));
  } finally {
    await confinement.close();
  }
}

export function readConditions({ moveMs, startMs }: BotFlags, { lang, invocation }: Context): Conditions {
  return {
    moveMs: readBounded(moveMs ?? MOVE_MS, "--move-ms", [1, HOUR_MS], lang),
    startMs: readBounded(startMs ?? START_MS, "--start-ms", [0, HOUR_MS], lang),
    lang,
    env: { ...invocation.env },
  };
}

export function readBounded(
  given: string | number,
  flag: string,
  [least, most]: [number, number],
  lang: Lang,
): number {
  const value = readWholeNumber(`${given}`, flag, lang);
  if (value < least || value > most) throw new Refusal(ARENA_WORDS[lang].outOfRange(flag, least, most));
  return value;
}
