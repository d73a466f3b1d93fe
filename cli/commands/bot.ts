import { basename } from "node:path";
import { type Entrant, unbuiltOf } from "../../bots/arena/entrants.ts";
import { makeBot } from "../../bots/arena/series.ts";
import type { Trace } from "../../bots/program-bot.ts";
import { createChance } from "../../engine/chance.ts";
import { Refusal } from "../../system/refusal.ts";
import { MAX_PLAYER_NAME_LENGTH } from "../../words/text.ts";
import { BOT_PLAYER_WORDS, BotPlayer } from "../bots/bot-player.ts";
import type { Context } from "../shell/context.ts";
import {
  BOT_FLAGS,
  type BotFlags,
  MATCH_RANGE,
  readBounded,
  readConditions,
  withEntrants,
} from "./bot-flags.ts";
import type { Command } from "./command.ts";

interface SeatFlags extends BotFlags {
  join?: string;
  room?: string;
  quick?: boolean;
  name?: string;
  matches?: string;
  pauseMs?: string;
}

const MAX_PAUSE_MS = 10_000;

export const botCommand: Command<SeatFlags> = {
  syntax: "bot <BOT>",
  about: {
    en: "seat a bot on a server: a level, a file, or a command in quotes",
    es: "sienta un bot en un servidor: un nivel, un archivo o un comando entre comillas",
    ca: "asseu un bot en un servidor: un nivell, un fitxer o una ordre entre cometes",
  },
  flags: [
    {
      syntax: "--join <LINK>",
      about: { en: "accept an invite", es: "acepta una invitación", ca: "accepta una invitació" },
    },
    {
      syntax: "--room <CODE>",
      about: {
        en: "play in a room until it ends",
        es: "juega en una sala hasta que termine",
        ca: "juga en una sala fins que s'acabi",
      },
    },
    {
      syntax: "--quick",
      about: { en: "play a quick match", es: "juega una partida rápida", ca: "juga una partida ràpida" },
    },
    {
      syntax: "--name <NAME>",
      about: {
        en: "the name that others see",
        es: "el nombre que ven los demás",
        ca: "el nom que veuen els altres",
      },
    },
    {
      syntax: "--matches <N>",
      about: {
        en: "with --join or --quick, how many to play (1)",
        es: "con --join o --quick, cuántas jugar (1)",
        ca: "amb --join o --quick, quantes jugar-ne (1)",
      },
    },
    {
      syntax: "--pause-ms <N>",
      about: {
        en: "wait before each shot, so that people can follow (0)",
        es: "espera antes de cada disparo, para que se pueda seguir (0)",
        ca: "espera abans de cada tret, perquè es pugui seguir (0)",
      },
    },
    ...BOT_FLAGS,
  ],
  run: (context, flags, bot) =>
    withEntrants(context, flags, [bot], ([entrant]) => seatBot(context, flags, entrant as Entrant)),
};

async function seatBot(context: Context, flags: SeatFlags, entrant: Entrant): Promise<void> {
  const { terminal, lang } = context;
  const { join, room, quick } = flags;
  const words = BOT_PLAYER_WORDS[lang];
  if ([join, room, quick].filter((place) => place !== undefined).length !== 1)
    throw new Refusal(words.onePlace);
  const unbuilt = unbuiltOf(entrant);
  if (unbuilt) throw new Refusal(unbuilt.cause);
  const matches = readBounded(flags.matches ?? 1, "--matches", MATCH_RANGE, lang);
  const pauseMs = readBounded(flags.pauseMs ?? 0, "--pause-ms", [0, MAX_PAUSE_MS], lang);
  const { random } = createChance(context.flags.seed ?? crypto.randomUUID())("bot");
  const trace: Trace = (mark, line) => terminal.note([{ text: `${mark} ${line}` }]);
  const bot = makeBot(entrant, readConditions(flags, context), random, flags.trace ? trace : undefined);
  const player = new BotPlayer(context, bot, flags.name?.trim() || shortName(entrant), pauseMs);
  try {
    if (join !== undefined) await player.join(join, matches);
    else if (room !== undefined) await player.room(room);
    else await player.quick(matches);
  } finally {
    await bot.stop();
  }
  terminal.signal.throwIfAborted();
  // A room goes on after a forfeit, and its own result is the one that counts.
  if (player.forfeits > 0 && room === undefined) throw new Refusal(words.forfeited(player.forfeits));
}

/** Others see it, so it leaves out the folders of the user's computer. */
function shortName(entrant: Entrant): string {
  if ("level" in entrant) return entrant.name;
  const words = (entrant.cwd ? [entrant.name] : entrant.argv).map((word) => basename(word));
  return (words.length > 1 ? words.slice(1) : words).join(" ").slice(0, MAX_PLAYER_NAME_LENGTH).trim();
}
