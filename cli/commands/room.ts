import { listHostedRooms } from "../room/host.ts";
import type { Command } from "./command.ts";
import { HOST_COMMANDS } from "./room-host.ts";
import { makeRoomCommand } from "./room-make.ts";
import { MEMBER_COMMANDS } from "./room-member.ts";
import { ONLOOKER_COMMANDS } from "./room-onlooker.ts";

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
