import { once } from "node:events";
import { DEFAULT_OPTIONS, type Options } from "../../games/battleship/model/options.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { isNamed, type Names } from "../../words/vocabulary.ts";
import type { RoomRequest } from "../../worker/api/contract.ts";
import { seatClass } from "../bots/class-seats.ts";
import { BOT_PLAYER_WORDS } from "../bots/player-words.ts";
import { makeRoom, showInvitation, showProjectorLink } from "../room/host.ts";
import { ROOM_WORDS } from "../room/words.ts";
import type { Context } from "../shell/context.ts";
import { echo, readWholeNumber } from "../shell/typed.ts";
import { BOT_FLAGS, type BotFlags, PAUSE_FLAG, readClassConditions, withField } from "./bot-flags.ts";
import type { Command } from "./command.ts";
import { type OptionFlags, optionFlags, readOptions } from "./option-flags.ts";

type Pairing = NonNullable<RoomRequest["pairing"]>;
type MakeFlags = OptionFlags &
  BotFlags & { bots?: string[] } & Partial<
    Record<"name" | "pairing" | "rounds" | "minutes" | "breakSeconds" | "waitSeconds", string>
  >;

/** The room decides these. */
const NOT_THE_HOSTS: (keyof Options)[] = ["opponent", "level", "first"];

const PAIRINGS: Record<Pairing, Names> = {
  swiss: { en: ["swiss"], es: ["suizo"], ca: ["suís"] },
  "round-robin": { en: ["round-robin", "round robin"], es: ["liga"], ca: ["lliga"] },
  arena: { en: ["arena"], es: ["arena"], ca: ["arena"] },
};

export const makeRoomCommand: Command<MakeFlags> = {
  syntax: "make",
  aliases: ["create"],
  about: {
    en: "make a room, and show its code",
    es: "crea una sala y muestra su código",
    ca: "crea una sala i en mostra el codi",
  },
  flags: [
    {
      syntax: "--name <NAME>",
      about: {
        en: "the room's name",
        es: "el nombre de la sala",
        ca: "el nom de la sala",
      },
    },
    {
      syntax: "--pairing <KIND>",
      about: {
        en: "swiss (the default), round-robin or arena",
        es: "swiss (suizo, por defecto), round-robin (liga) o arena",
        ca: "swiss (suís, per defecte), round-robin (lliga) o arena",
      },
    },
    {
      syntax: "--rounds <N>",
      about: {
        en: "by default, as many as the members need",
        es: "por defecto, las que hagan falta",
        ca: "per defecte, les que calguin",
      },
    },
    {
      syntax: "--minutes <N>",
      about: {
        en: "how long an arena lasts; 20 by default",
        es: "lo que dura una arena; 20 por defecto",
        ca: "el que dura una arena; 20 per defecte",
      },
    },
    {
      syntax: "--break-seconds <N>",
      about: {
        en: "between rounds; 15 by default",
        es: "entre rondas; 15 por defecto",
        ca: "entre rondes; 15 per defecte",
      },
    },
    {
      syntax: "--wait-seconds <N>",
      about: {
        en: "in an arena, for an opponent other than the last; 2 by default",
        es: "en una arena, a un rival que no sea el último; 2 por defecto",
        ca: "en una arena, a un rival que no sigui l'últim; 2 per defecte",
      },
    },
    ...optionFlags(NOT_THE_HOSTS),
    {
      syntax: "--bots <PATH...>",
      about: {
        en: "seat a class's bots, and show the projector's link",
        es: "sienta los bots de una clase y muestra el enlace del proyector",
        ca: "asseu els bots d'una classe i mostra l'enllaç del projector",
      },
    },
    PAUSE_FLAG,
    ...BOT_FLAGS,
  ],
  async run(context, flags) {
    if (flags.bots) return hostBots(context, flags, flags.bots);
    await showInvitation(context, await makeRoom(context, readRequest(flags, context.lang)));
  },
};

async function hostBots(context: Context, flags: MakeFlags, bots: string[]): Promise<void> {
  const { terminal, lang, local } = context;
  const words = BOT_PLAYER_WORDS[lang];
  const { options, ...rest } = readRequest(flags, lang);
  // As in the arena, the bots place their fleets.
  const request: RoomRequest = { ...rest, options: { placement: "manual", ...options } };
  const conditions = readClassConditions(flags, context);
  await withField(context, flags, bots, async ({ entrants }) => {
    const room = await makeRoom(context, request);
    await seatClass(context, entrants, room, conditions, () =>
      showProjectorLink(context, room, words.onProjector),
    );
  });
  if (!local.owned || terminal.signal.aborted) return;
  // The podium and its downloads are still on the projector.
  terminal.print(words.stillServing);
  await once(terminal.signal, "abort");
}

/** Only what was given is sent, so that the defaults are the room's own. */
function readRequest(flags: MakeFlags, lang: Lang): RoomRequest {
  const number = (text: string | undefined, flag: string): number | undefined =>
    text === undefined ? undefined : readWholeNumber(text, flag, lang);
  return {
    name: flags.name,
    options: Object.fromEntries(
      Object.entries(readOptions(flags, DEFAULT_OPTIONS, lang)).filter(([key]) => key in flags),
    ),
    pairing: flags.pairing === undefined ? undefined : readPairing(flags.pairing, lang),
    rounds: number(flags.rounds, "--rounds"),
    minutes: number(flags.minutes, "--minutes"),
    breakSeconds: number(flags.breakSeconds, "--break-seconds"),
    waitSeconds: number(flags.waitSeconds, "--wait-seconds"),
  };
}

function readPairing(text: string, lang: Lang): Pairing {
  const pairings = Object.keys(PAIRINGS) as Pairing[];
  const pairing = pairings.find((one) => isNamed(PAIRINGS[one], text.trim()));
  if (pairing) return pairing;
  throw new Refusal(ROOM_WORDS[lang].notAPairing(echo(text)));
}
