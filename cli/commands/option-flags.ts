// Battleship's options as flags, for the commands that play it.

import { DEFAULT_OPTIONS, type Options } from "../../games/battleship/model/options.ts";
import type { Lang } from "../../words/language.ts";
import { SETTINGS, type Setting, withSetting } from "../games/battleship/settings.ts";
import type { Flag } from "./command.ts";

export type OptionFlags = Partial<Record<keyof Options, string | boolean>>;

const NO_TOUCHING: Flag = {
  syntax: "--no-touching",
  about: {
    en: "ships may not touch",
    es: "los barcos no pueden tocarse",
    ca: "els vaixells no es poden tocar",
  },
};

export function optionFlags(without: (keyof Options)[] = []): Flag[] {
  return [...SETTINGS.filter(({ key }) => !without.includes(key)).map(flagFor), NO_TOUCHING];
}

export function readOptions(flags: OptionFlags, defaults: Options, lang: Lang): Options {
  return SETTINGS.filter(({ key }) => key in flags).reduce(
    (options, setting) => withSetting(options, setting, `${flags[setting.key]}`.trim(), lang),
    defaults,
  );
}

function flagFor({ key, about }: Setting): Flag {
  const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const value =
    { boolean: "[yes|no]", number: "<N>" }[typeof (DEFAULT_OPTIONS[key] ?? false) as string] ?? "<VALUE>";
  return { syntax: `--${name} ${value}`, about };
}
