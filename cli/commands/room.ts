import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { askRooms } from "../../system/server.ts";
import { logLines } from "../data/log-file.ts";
import { playBattleship } from "../games/battleship/play.ts";
import {
  act,
  closeRound,
  eraseRoom,
  listHostedRooms,
  overrule,
  type Ruling,
  recoverRoom,
  removeMember,
  renewRecoveryCode,
  restoreMember,
  showHostLink,
  showInvitation,
  showRejoinCode,
  showRoom,
  startRoom,
  watchRoom,
} from "../room/host.ts";
import { MemberSession } from "../room/member-session.ts";
import { joinRoom, leaveRoom, rejoinRoom } from "../room/membership.ts";
import { type RoomPlace, readRoom, readRoomPlace } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import { saveDownload } from "../shell/files.ts";
import { type Command, type ConsentFlags, YES_FLAG } from "./command.ts";
import { makeRoomCommand } from "./room-make.ts";

type InRoom<Flags> = (context: Context, place: RoomPlace, flags: Flags, ...rest: string[]) => Promise<void>;

/** For a command whose first argument is a code or a link. */
function inRoom<Flags>(run: InRoom<Flags>): Command<Flags>["run"] {
  return async (context, flags, code, ...rest) =>
    run(context, await readRoomPlace(context, code), flags, ...rest);
}

/** For one that takes nothing else, so that a code typed with spaces needs no quotes. */
function inRoomAlone<Flags>(run: InRoom<Flags>): Command<Flags>["run"] {
  return (context, flags, ...parts) => inRoom(run)(context, flags, parts.join(" "));
}

interface MemberFlags {
  name?: string;
  rejoin?: string;
}

const MEMBER_COMMANDS: Command<MemberFlags>[] = [
  {
    syntax: "join <CODE...>",
    about: {
      en: "play in a room, by its code or its link",
      es: "juega en una sala, por su código o su enlace",
      ca: "juga en una sala, pel seu codi o enllaç",
    },
    flags: [
      {
        syntax: "--name <NAME>",
        about: {
          en: "your name",
          es: "tu nombre",
          ca: "el teu nom",
        },
      },
      {
        syntax: "--rejoin <REJOIN-CODE>",
        about: {
          en: "take your place back from another device",
          es: "recupera tu puesto de otro dispositivo",
          ca: "recupera el teu lloc d'un altre dispositiu",
        },
      },
    ],
    run: inRoomAlone(join),
  },
  {
    syntax: "leave <CODE...>",
    about: {
      en: "stay out of its later rounds",
      es: "no juegues sus próximas rondas",
      ca: "no juguis les properes rondes",
    },
    run: inRoomAlone(leaveRoom),
  },
];

async function join(context: Context, place: RoomPlace, { name, rejoin }: MemberFlags): Promise<void> {
  const joining = rejoin === undefined ? joinRoom(context, place, name) : rejoinRoom(context, place, rejoin);
  const joined = await context.terminal.unlessStopped(joining);
  if (joined)
    await playBattleship(context, DEFAULT_OPTIONS, new MemberSession(context, joined.place, joined.room));
}

const HOST_COMMANDS: Command<Ruling & { rounds?: string }>[] = [
  {
    syntax: "start <CODE...>",
    about: {
      en: "pair the first round",
      es: "empareja la primera ronda",
      ca: "emparella la primera ronda",
    },
    flags: [
      {
        syntax: "--rounds <N>",
        about: {
          en: "in place of those that it was made with",
          es: "en lugar de las que se le dieron al crearla",
          ca: "en lloc de les que se li van donar en crear-la",
        },
      },
    ],
    run: inRoomAlone((context, place, { rounds }) => startRoom(context, place, rounds)),
  },
  {
    syntax: "pause <CODE...>",
    about: {
      en: "stop every clock and pairing",
      es: "para los relojes y los emparejamientos",
      ca: "atura els rellotges i els aparellaments",
    },
    run: inRoomAlone((context, place) => act(context, place, "pause")),
  },
  {
    syntax: "resume <CODE...>",
    about: { en: "start them again", es: "vuelve a ponerlos en marcha", ca: "torna a engegar-los" },
    run: inRoomAlone((context, place) => act(context, place, "resume")),
  },
  {
    syntax: "close-round <CODE...>",
    about: {
      en: "stop the matches in play; more hits win",
      es: "para las partidas en juego; ganan más aciertos",
      ca: "atura les partides en joc; guanyen més encerts",
    },
    run: inRoomAlone(closeRound),
  },
  {
    syntax: "end <CODE...>",
    about: {
      en: "end the tournament now",
      es: "acaba el torneo ya",
      ca: "acaba el torneig ara",
    },
    flags: [YES_FLAG],
    run: inRoomAlone((context, place, { yes }) => act(context, place, "end", yes)),
  },
  {
    syntax: "remove <CODE> <NAME...>",
    about: {
      en: "remove a member, and their name",
      es: "saca a un participante, y su nombre",
      ca: "treu un participant, i el seu nom",
    },
    flags: [YES_FLAG],
    run: inRoom((context, place, { yes }, ...name) => removeMember(context, place, name.join(" "), yes)),
  },
  {
    syntax: "restore <CODE> [NAME...]",
    about: {
      en: "undo a removal, or list them",
      es: "readmite a alguien, o lista a quiénes",
      ca: "readmet algú, o llista qui",
    },
    run: inRoom((context, place, _, ...name) => restoreMember(context, place, name.join(" "))),
  },
  {
    syntax: "overrule <CODE> <NAME...>",
    about: {
      en: "give a member their last match",
      es: "da a alguien su última partida",
      ca: "dona a algú la seva última partida",
    },
    flags: [
      {
        syntax: "--round <N>",
        about: {
          en: "that round's match instead",
          es: "la partida de esa ronda",
          ca: "la partida d'aquella ronda",
        },
      },
      {
        syntax: "--draw",
        about: { en: "make it a draw instead", es: "déjala en empate", ca: "deixa-la en empat" },
      },
      YES_FLAG,
    ],
    run: inRoom((context, place, ruling, ...name) => overrule(context, place, name.join(" "), ruling)),
  },
  {
    syntax: "rejoin-code <CODE> <NAME...>",
    about: {
      en: "let a member change device",
      es: "deja que alguien cambie de dispositivo",
      ca: "deixa que algú canviï de dispositiu",
    },
    run: inRoom((context, place, _, ...name) => showRejoinCode(context, place, name.join(" "))),
  },
  {
    syntax: "erase <CODE...>",
    about: {
      en: "erase the room",
      es: "borra la sala",
      ca: "esborra la sala",
    },
    flags: [YES_FLAG],
    run: inRoomAlone((context, place, { yes }) => eraseRoom(context, place, yes)),
  },
];

/** For anyone who has the room's code. */
const ONLOOKER_COMMANDS: Command<ConsentFlags & { follow?: boolean; host?: boolean }>[] = [
  {
    syntax: "show <CODE...>",
    about: {
      en: "show the standings",
      es: "muestra la clasificación",
      ca: "mostra la classificació",
    },
    flags: [
      {
        syntax: "--follow",
        about: {
          en: "at each change, until the end",
          es: "con cada cambio, hasta el final",
          ca: "a cada canvi, fins al final",
        },
      },
    ],
    run: inRoomAlone((context, place, { follow }) => (follow ? watchRoom : showRoom)(context, place)),
  },
  {
    syntax: "link <CODE...>",
    about: {
      en: "show the link and QR code to join",
      es: "muestra el enlace y el QR para entrar",
      ca: "mostra l'enllaç i el QR per entrar-hi",
    },
    flags: [
      {
        syntax: "--host",
        about: {
          en: "a one-time link to the controls instead",
          es: "uno de un solo uso a los controles",
          ca: "un d'un sol ús, que obre els controls",
        },
      },
    ],
    run: inRoomAlone(async (context, place, { host }) => {
      await readRoom(context, place);
      await (host ? showHostLink : showInvitation)(context, place);
    }),
  },
  {
    syntax: "recovery-code <CODE...>",
    about: {
      en: "make the code that brings the controls back",
      es: "crea el código que recupera los controles",
      ca: "crea el codi que recupera els controls",
    },
    flags: [YES_FLAG],
    run: inRoomAlone((context, place, { yes }) => renewRecoveryCode(context, place, yes)),
  },
  {
    syntax: "open <CODE...>",
    about: {
      en: "get the controls back by a recovery code",
      es: "recupera los controles con su código",
      ca: "recupera els controls amb el seu codi",
    },
    run: inRoomAlone(recoverRoom),
  },
  {
    syntax: "csv <CODE> [FILE]",
    about: {
      en: "save the standings as a spreadsheet",
      es: "guarda la clasificación como hoja de cálculo",
      ca: "desa la classificació com a full de càlcul",
    },
    run: inRoom(async (context, { server, code }, _, file = `${code}.csv`) =>
      saveDownload(context, file, await askRooms(server, (api) => api.standingsCsv(code))),
    ),
  },
  {
    syntax: "log <CODE> [FILE]",
    about: {
      en: "print or save the log of its matches",
      es: "imprime o guarda el registro de sus partidas",
      ca: "imprimeix o desa el registre de les partides",
    },
    run: inRoom(saveLog),
  },
];

async function saveLog(context: Context, { server, code }: RoomPlace, _: object, file = "-"): Promise<void> {
  const lines = logLines(await askRooms(server, (api) => api.log(code)));
  await saveDownload(context, file, lines.map((line) => `${line}\n`).join(""));
}

export const roomCommand: Command = {
  syntax: "room",
  about: {
    en: "host or join a tournament",
    es: "organiza un torneo o entra en uno",
    ca: "organitza un torneig o entra en un",
  },
  subcommands: [makeRoomCommand, ...MEMBER_COMMANDS, ...HOST_COMMANDS, ...ONLOOKER_COMMANDS],
  run: listHostedRooms,
};
