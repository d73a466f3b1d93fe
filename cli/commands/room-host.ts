import { act, eraseRoom, removeMember } from "../room/host.ts";
import type { Command } from "./command.ts";
import { type ConsentFlags, YES_FLAG } from "./command.ts";
import { inRoom, inRoomAlone } from "./in-room.ts";

export const HOST_COMMANDS: Command<ConsentFlags>[] = [
  {
    syntax: "start <CODE...>",
    about: {
      en: "pair the first round",
      es: "empareja la primera ronda",
      ca: "emparella la primera ronda",
    },
    run: inRoomAlone((context, place) => act(context, place, "start")),
  },
  {
    syntax: "close-round <CODE...>",
    about: {
      en: "stop the matches in play; more hits win",
      es: "para las partidas en juego; ganan más aciertos",
      ca: "atura les partides en joc; guanyen més encerts",
    },
    run: inRoomAlone((context, place) => act(context, place, "close-round")),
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
