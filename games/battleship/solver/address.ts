// A position as the query of an address: `size=10&fleet=classic&marks=oA1_xB2_sB3`.
import { MAX_SIZE, MIN_SIZE } from "../model/cells.ts";
import {
  listShips,
  MAX_SHIPS,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type ShipKind,
} from "../model/fleet.ts";
import { SHOT_RESULTS } from "../model/marks.ts";
import { DEFAULT_OPTIONS } from "../model/options.ts";
import { type Mark, type Position, readMark, spellMark } from "./position.ts";

const LETTERS = { miss: "o", hit: "x", sunk: "s" };
/** It needs no escaping, and a chat does not take it for the end of a link. */
const SEPARATOR = "_";

export function presetOf(fleet: ShipKind[]): PresetName | undefined {
  return PRESET_NAMES.find((name) => PRESETS[name] === fleet);
}

export function lengthsIn(fleet: ShipKind[]): number[] {
  return listShips(fleet).map(({ size }) => size);
}

/** A fleet of unnamed ships from their lengths, such as `5 4 3 3 2` or `4, 3, 3`. */
export function readLengths(text: string): ShipKind[] | undefined {
  const typed = text.normalize("NFKC").match(/[^\s,;._+-]+/g) ?? [];
  const lengths = typed.map((length) => readBetween(length, 1, MAX_SIZE));
  if (lengths.length === 0 || lengths.length > MAX_SHIPS || lengths.includes(undefined)) return undefined;
  return (lengths as number[]).map((size) => ({ name: "", count: 1, size }));
}

function readBetween(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined;
}

export function writeQuery({ rules: { size, fleet, touching }, announced, salvo, marks }: Position): string {
  const parts = {
    start: "solver",
    size,
    fleet: presetOf(fleet) ?? lengthsIn(fleet).join(SEPARATOR),
    touching: !touching && "no",
    announced: !announced && "no",
    shots: salvo,
    marks: marks.map((mark) => LETTERS[mark.result] + spellMark(mark)).join(SEPARATOR),
  };
  const given = Object.entries(parts).filter(([, value]) => value);
  return `?${given.map((part) => part.join("=")).join("&")}`;
}

/** Names the first part that cannot be read, since a position without it would be another one. */
export function readQuery(search: string): Position | { damaged: string } {
  const query = new URLSearchParams(search);
  const damaged: string[] = [];
  function read<Value>(key: string, parse: (text: string) => Value | undefined, usual: Value): Value {
    const text = query.get(key);
    const value = text ? parse(text) : usual;
    if (value === undefined) damaged.push(`${key}=${text}`);
    return value ?? usual;
  }
  const readSwitch = (text: string): boolean | undefined =>
    /^(yes|no)$/.test(text) ? text === "yes" : undefined;
  const readFleet = (text: string): ShipKind[] | undefined =>
    Object.hasOwn(PRESETS, text) ? PRESETS[text as PresetName] : readLengths(text);

  const size = read("size", (text) => readBetween(text, MIN_SIZE, MAX_SIZE), DEFAULT_OPTIONS.size);
  const rules = {
    size,
    fleet: read("fleet", readFleet, PRESETS.classic),
    touching: read("touching", readSwitch, true),
  };
  const announced = read("announced", readSwitch, true);
  const shots = read("shots", (text) => readBetween(text, 1, MAX_SHIPS), 1);
  const marks: Mark[] = [];
  for (const text of query.get("marks")?.split(SEPARATOR).filter(Boolean) ?? []) {
    const result = SHOT_RESULTS.find((result) => LETTERS[result] === text[0]);
    const mark = result && readMark(result, text.slice(1), size);
    if (mark?.ok) marks.push(mark.value);
    else damaged.push(text);
  }
  return damaged[0]
    ? { damaged: damaged[0] }
    : { rules, announced, salvo: shots > 1 ? shots : undefined, marks };
}
