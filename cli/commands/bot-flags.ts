// The flags that `arena` and `bot` share.

import type { Conditions } from "../../bots/arena/process-pipe.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { ARENA_WORDS } from "../bots/words.ts";
import type { Context } from "../shell/context.ts";
import { readWholeNumber } from "../shell/typed.ts";
import type { Flag } from "./command.ts";

export interface BotFlags {
  moveMs?: string;
  startMs?: string;
  trace?: boolean;
}

const MOVE_MS = 1000;
const START_MS = 10_000;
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
];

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
