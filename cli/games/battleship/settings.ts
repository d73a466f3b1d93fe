import { PRESET_NAMES } from "../../../games/battleship/model/fleet.ts";
import { FLEET_NAMES, LEVEL_NAMES, shipName } from "../../../games/battleship/model/names.ts";
import { LEVELS, type Options } from "../../../games/battleship/model/options.ts";
import { optionsSchema } from "../../../games/battleship/model/schema.ts";
import { Refusal } from "../../../system/refusal.ts";
import type { Lang, Phrase } from "../../../words/language.ts";
import { isNamed, type Names, namesOf, parseYesOrNo, shownName, yesOrNo } from "../../../words/vocabulary.ts";
import { checked, echo, readWholeNumber } from "../../shell/typed.ts";
import { readFleet } from "./typed-ships.ts";
import { BATTLESHIP_WORDS, SHIP_LABELS } from "./words.ts";

/** One of Battleship's options, as `config` and the flags know it. */
export interface Setting {
  key: keyof Options;
  names: Names;
  about: Phrase;
  /** The values that have a name. */
  choices: [value: unknown, names: Names][];
  /** Reads any other value, or gives nothing. */
  read?(text: string, name: string, lang: Lang): unknown;
}

export const RANDOM: Names = {
  en: ["random", "auto"],
  es: ["azar", "aleatoria"],
  ca: ["atzar", "aleatòria"],
};

const SWITCH = {
  choices: [true, false].map((value): [boolean, Names] => [value, yesOrNo(value)]),
  read: parseYesOrNo,
};

const SECONDS_IN: Record<string, number> = { s: 1, m: 60, min: 60, h: 3600, d: 86_400 };

export const SETTINGS: Setting[] = [
  {
    key: "size",
    names: { en: ["size", "board", "n"], es: ["tamaño", "tablero"], ca: ["mida", "tauler"] },
    about: {
      en: "cells a side, 2 to 26",
      es: "casillas por lado, de 2 a 26",
      ca: "caselles per costat, de 2 a 26",
    },
    choices: [],
    read: (text, name, lang) => readWholeNumber(text.replace(/^(\d+)\s*[x×]\s*\1$/i, "$1"), name, lang),
  },
  {
    key: "fleet",
    names: { en: ["fleet", "ships"], es: ["flota", "barcos"], ca: ["flota", "vaixells"] },
    about: {
      en: "flota, classic, russian, or NAME COUNT SIZE, …",
      es: "flota, clásica, rusa, o NOMBRE CANTIDAD TAMAÑO, …",
      ca: "flota, clàssica, russa, o NOM QUANTITAT MIDA, …",
    },
    choices: PRESET_NAMES.map((preset) => [preset, namesOf(FLEET_NAMES[preset])]),
    read: readFleet,
  },
  {
    key: "turnSeconds",
    names: {
      en: ["clock", "turn-seconds", "time", "timeout"],
      es: ["reloj", "tiempo"],
      ca: ["rellotge", "temps"],
    },
    about: {
      en: "seconds a turn; 0 for no clock",
      es: "segundos por turno; 0 para jugar sin reloj",
      ca: "segons per torn; 0 per jugar sense rellotge",
    },
    choices: [],
    read(text, name, lang) {
      if (parseYesOrNo(text) === false) return 0;
      const [, amount = text, unit = "s"] = /^(\d+)\s*(s|min|m|h|d)$/.exec(text.toLowerCase()) ?? [];
      return readWholeNumber(amount, name, lang) * (SECONDS_IN[unit] as number);
    },
  },
  {
    key: "level",
    names: { en: ["level", "difficulty"], es: ["nivel", "dificultad"], ca: ["nivell", "dificultat"] },
    about: {
      en: "easy, normal, hard or admiral",
      es: "fácil, normal, difícil o almirante",
      ca: "fàcil, normal, difícil o almirall",
    },
    choices: LEVELS.map((level) => [level, namesOf(LEVEL_NAMES[level])]),
  },
  {
    key: "touching",
    names: { en: ["touching"], es: ["tocarse", "contacto"], ca: ["tocar-se", "contacte"] },
    about: { en: "ships may touch", es: "los barcos pueden tocarse", ca: "els vaixells es poden tocar" },
    ...SWITCH,
  },
  {
    key: "shootAgain",
    names: { en: ["shoot-again"], es: ["repetir"], ca: ["repetir"] },
    about: { en: "a hit earns another shot", es: "quien acierta repite", ca: "qui encerta repeteix" },
    ...SWITCH,
  },
  {
    key: "placement",
    names: { en: ["placement"], es: ["colocación"], ca: ["col·locació"] },
    about: { en: "random or manual", es: "azar o manual", ca: "atzar o manual" },
    choices: [
      ["random", RANDOM],
      ["manual", { en: ["manual"], es: ["manual"], ca: ["manual"] }],
    ],
  },
  {
    key: "opponent",
    names: { en: ["opponent"], es: ["rival", "oponente"], ca: ["rival", "oponent"] },
    about: { en: "cpu or friend", es: "cpu o amigo", ca: "cpu o amic" },
    choices: [
      ["cpu", { en: ["cpu"], es: ["cpu"], ca: ["cpu"] }],
      ["friend", { en: ["friend"], es: ["amigo", "amiga"], ca: ["amic", "amiga"] }],
    ],
  },
  {
    key: "first",
    names: { en: ["first"], es: ["primero"], ca: ["primer"] },
    about: {
      en: "who fires first: me or opponent",
      es: "quién dispara primero: yo o rival",
      ca: "qui dispara primer: jo o rival",
    },
    choices: [
      [0, { en: ["me", "0"], es: ["yo"], ca: ["jo"] }],
      [1, { en: ["opponent", "1", "cpu", "friend"], es: ["rival"], ca: ["rival"] }],
    ],
  },
  {
    key: "salvo",
    names: { en: ["salvo"], es: ["salva", "salvas"], ca: ["salva", "salves"] },
    about: {
      en: "a turn is one shot for each of your ships afloat",
      es: "un turno es un disparo por cada barco tuyo a flote",
      ca: "un torn és un tret per cada vaixell teu que sura",
    },
    ...SWITCH,
  },
];

/** The options with one changed. Whether the fleet fits is left open, since the size may change next. */
export function withSetting(options: Options, setting: Setting, text: string, lang: Lang): Options {
  const { key, names, choices, read } = setting;
  const name = shownName(names, lang);
  // Folding would read "-1" as the name "1".
  const choice = /^\W/.test(text) ? undefined : choices.find(([, words]) => isNamed(words, text));
  const value = choice?.[0] ?? read?.(text, name, lang);
  if (value === undefined) {
    const words = BATTLESHIP_WORDS[lang];
    const values = choices.map(([, choiceNames]) => shownName(choiceNames, lang));
    if (key === "fleet") values.push(words.ownFleet);
    const list = new Intl.ListFormat(lang, { type: "disjunction" }).format(values);
    throw new Refusal(words.takes(name, list, echo(text)));
  }
  return checked(optionsSchema, { ...options, [key]: value }, { ...SHIP_LABELS, [key]: name }, lang);
}

export function showSetting({ key, choices }: Setting, options: Options, lang: Lang): string {
  const value = options[key] ?? false;
  if (Array.isArray(value)) {
    return value.map(({ name, count, size }) => `${shipName(name, lang)} ${count} ${size}`).join(", ");
  }
  const choice = choices.find(([known]) => known === value);
  return choice ? shownName(choice[1], lang) : `${value}`;
}
