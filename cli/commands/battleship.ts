import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { playBattleship } from "../games/battleship/play.ts";
import type { Command } from "./command.ts";
import { type OptionFlags, optionFlags, readOptions } from "./option-flags.ts";

export const battleshipCommand: Command<OptionFlags> = {
  syntax: "battleship",
  about: {
    en: "play Battleship (the default)",
    es: "juega a Hundir la flota (por defecto)",
    ca: "juga a Enfonsar la flota (per defecte)",
  },
  isDefault: true,
  flags: optionFlags(),
  run: (context, flags) => playBattleship(context, readOptions(flags, DEFAULT_OPTIONS, context.lang)),
};
