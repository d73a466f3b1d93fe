import { DEFAULT_OPTIONS } from "../../games/battleship/options.ts";
import { playBattleship } from "../games/battleship/play.ts";
import type { Command } from "./command.ts";

export const joinCommand: Command = {
  syntax: "join <LINK>",
  about: {
    en: "accept a friend's invite to Battleship",
    es: "acepta una invitación a Hundir la flota",
    ca: "accepta una invitació a Enfonsar la flota",
  },
  run: (context, _, link) => playBattleship(context, DEFAULT_OPTIONS, link),
};
