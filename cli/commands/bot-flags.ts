// The flags that `arena`, `bot` and `room make --bots` share.

import { type Field, gatherField } from "../../bots/arena/field.ts";
import type { Conditions } from "../../bots/arena/process-pipe.ts";
import { Confinement } from "../../hand-ins/confinement.ts";
import { Builder } from "../../hand-ins/programs.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import type { ClassConditions } from "../bots/class-seats.ts";
import { describeAbsent } from "../bots/report.ts";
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
  pauseMs?: string;
}

export interface ResultFlags {
  json?: boolean;
  csv?: string;
  html?: string;
  save?: string;
}

const MOVE_MS = 1000;
const START_MS = 10_000;
const MAX_PAUSE_MS = 10_000;
/** Thirty bots play five rounds of at most 199 shots: with the four breaks of 15 s, under 13 minutes. */
const PROJECTOR_PAUSE_MS = 700;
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

export const PAUSE_FLAG: Flag = {
  syntax: "--pause-ms <N>",
  about: {
    en: `the least time for each shot, so that people can follow (0; for several bots, ${PROJECTOR_PAUSE_MS})`,
    es: `el tiempo mínimo de cada disparo, para que se pueda seguir (0; con varios bots, ${PROJECTOR_PAUSE_MS})`,
    ca: `el temps mínim de cada tret, perquè es pugui seguir (0; amb diversos bots, ${PROJECTOR_PAUSE_MS})`,
  },
};

/**
 * Builds the bots that need it, before any clock starts, and takes all of that away once they have played.
 * It first says what hand-ins were found, and who cannot play.
 */
export async function withField(
  { terminal, invocation, lang }: Context,
  { trust = false, json = false, csv, html, save }: BotFlags & ResultFlags,
  bots: string[],
  play: (field: Field) => Promise<void>,
): Promise<void> {
  const words = ARENA_WORDS[lang];
  const tell = (json ? terminal.note : terminal.print).bind(terminal);
  const confinement = await Confinement.open({ invocation, lang, trust });
  try {
    const field = await gatherField(bots, {
      builder: new Builder(confinement, terminal.signal),
      env: invocation.env,
      lang,
      signal: terminal.signal,
      results: [csv, html, save].filter((path) => path !== undefined),
      found({ found, leftOut }) {
        tell(found);
        if (leftOut) terminal.note(leftOut);
      },
      built: (done, total) => terminal.status(words.building(done, total)),
    }).finally(() => terminal.status(""));
    const { absent, students } = field;
    if (students > 0) tell(...describeAbsent(absent, lang), "");
    if (students > 0 && absent.length === students) throw new Refusal(words.nobodyCanPlay);
    await play(field);
  } finally {
    await confinement.close();
  }
}

export function readPause(given: string | number, lang: Lang): number {
  return readBounded(given, "--pause-ms", [0, MAX_PAUSE_MS], lang);
}

/** For several bots in a room, which is likely to be on a projector. */
export function readClassConditions(flags: BotFlags, context: Context): ClassConditions {
  const pauseMs = readPause(flags.pauseMs ?? PROJECTOR_PAUSE_MS, context.lang);
  return { ...readConditions(flags, context), pauseMs, trace: flags.trace };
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
