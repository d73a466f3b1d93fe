import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { playBattleship } from "../games/battleship/play.ts";
import { MemberSession } from "../room/member-session.ts";
import { joinRoom, leaveRoom } from "../room/membership.ts";
import type { RoomPlace } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import type { Command } from "./command.ts";
import { inRoomAlone } from "./in-room.ts";

interface MemberFlags {
  name?: string;
}

export const MEMBER_COMMANDS: Command<MemberFlags>[] = [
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

async function join(context: Context, place: RoomPlace, { name }: MemberFlags): Promise<void> {
  const joined = await context.terminal.unlessStopped(joinRoom(context, place, name));
  if (joined)
    await playBattleship(context, DEFAULT_OPTIONS, new MemberSession(context, joined.place, joined.room));
}
