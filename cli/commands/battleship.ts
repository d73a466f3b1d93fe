import type { Lang } from "../../engine/language.ts";
import { DEFAULT_OPTIONS, type Options } from "../../games/battleship/options.ts";
import { playBattleship } from "../games/battleship/play.ts";
import { SETTINGS, withSetting } from "../games/battleship/settings.ts";
import type { Command, Flag } from "./command.ts";

type SettingFlags = Partial<Record<keyof Options, string | boolean>>;

export const battleshipCommand: Command<SettingFlags> = {
  syntax: "battleship",
  about: {
    en: "play Battleship (the default)",
    es: "juega a Hundir la flota (por defecto)",
    ca: "juga a Enfonsar la flota (per defecte)",
  },
  isDefault: true,
  flags: [
    ...SETTINGS.map(flagFor),
    {
      syntax: "--no-touching",
      about: {
        en: "ships may not touch",
        es: "los barcos no pueden tocarse",
        ca: "els vaixells no es poden tocar",
      },
    },
  ],
  run: (context, flags) => playBattleship(context, readSettings(flags, context.lang)),
};

function flagFor({ key, about }: (typeof SETTINGS)[number]): Flag {
  const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const value = { boolean: "[yes|no]", number: "<N>" }[typeof DEFAULT_OPTIONS[key] as string] ?? "<VALUE>";
  return { syntax: `--${name} ${value}`, about };
}

function readSettings(flags: SettingFlags, lang: Lang): Options {
  return SETTINGS.filter(({ key }) => key in flags).reduce(
    (options, setting) => withSetting(options, setting, `${flags[setting.key]}`.trim(), lang),
    DEFAULT_OPTIONS,
  );
}
