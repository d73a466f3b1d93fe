import { type Entrant, unbuiltOf } from "../../bots/arena/entrants.ts";
import type { Field } from "../../bots/arena/field.ts";
import { makeBot } from "../../bots/arena/series.ts";
import type { Trace } from "../../bots/program-bot.ts";
import { createChance } from "../../engine/chance.ts";
import { Refusal } from "../../system/refusal.ts";
import { BotPlayer } from "../bots/bot-player.ts";
import { seatClass } from "../bots/class-seats.ts";
import { publicName } from "../bots/names.ts";
import { BOT_PLAYER_WORDS } from "../bots/player-words.ts";
import { readRoomPlace } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import {
  BOT_FLAGS,
  type BotFlags,
  MATCH_RANGE,
  PAUSE_FLAG,
  readBounded,
  readClassConditions,
  readConditions,
  readPause,
  withField,
} from "./bot-flags.ts";
import type { Command } from "./command.ts";

interface SeatFlags extends BotFlags {
  join?: string;
  room?: string;
  quick?: boolean;
  name?: string;
  matches?: string;
}

export const botCommand: Command<SeatFlags> = {
  syntax: "bot <BOT...>",
  about: {
    en: "seat a bot on a server: a level, a file, a command in quotes, or a class's hand-ins",
    es: "sienta un bot en un servidor: un nivel, un archivo, un comando entre comillas o las entregas de una clase",
    ca: "asseu un bot en un servidor: un nivell, un fitxer, una ordre entre cometes o els lliuraments d'una classe",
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
    PAUSE_FLAG,
    ...BOT_FLAGS,
  ],
  async run(context, flags, ...bots) {
    if ([flags.join, flags.room, flags.quick].filter((place) => place !== undefined).length !== 1)
      throw new Refusal(BOT_PLAYER_WORDS[context.lang].onePlace);
    await withField(context, flags, bots, (field) =>
      field.entrants.length + field.absent.length > 1
        ? seatMany(context, flags, field)
        : seatBot(context, flags, field.entrants[0] as Entrant),
    );
  },
};

async function seatMany(context: Context, flags: SeatFlags, { entrants }: Field): Promise<void> {
  const { lang } = context;
  if (flags.room === undefined || flags.name !== undefined)
    throw new Refusal(BOT_PLAYER_WORDS[lang].onlyInRoom);
  const conditions = readClassConditions(flags, context);
  await seatClass(context, entrants, await readRoomPlace(context, flags.room), conditions);
}

async function seatBot(context: Context, flags: SeatFlags, entrant: Entrant): Promise<void> {
  const { terminal, lang } = context;
  const { join, room } = flags;
  const words = BOT_PLAYER_WORDS[lang];
  const unbuilt = unbuiltOf(entrant);
  if (unbuilt) throw new Refusal(unbuilt.cause);
  const matches = readBounded(flags.matches ?? 1, "--matches", MATCH_RANGE, lang);
  const pauseMs = readPause(flags.pauseMs ?? 0, lang);
  const { random } = createChance(context.flags.seed ?? crypto.randomUUID())("bot");
  const trace: Trace = (mark, line) => terminal.note([{ text: `${mark} ${line}` }]);
  const bot = makeBot(entrant, readConditions(flags, context), random, flags.trace ? trace : undefined);
  const name = flags.name?.trim();
  const naming = name
    ? { name, isNamed: true }
    : { name: publicName(entrant, []), isNamed: false, source: entrant.source };
  const player = new BotPlayer(context, bot, { ...naming, pauseMs });
  try {
    if (join !== undefined) await player.join(join, matches);
    else if (room !== undefined)
      await player.playRoom(await player.enter(await readRoomPlace(context, room)));
    else await player.quick(matches);
  } finally {
    await bot.stop();
  }
  terminal.signal.throwIfAborted();
  // A room goes on after a forfeit, and its own result is the one that counts.
  if (player.forfeits > 0 && room === undefined) throw new Refusal(words.forfeited(player.forfeits));
}
