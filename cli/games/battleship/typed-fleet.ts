// Ships and fleets as people type them.

import { PRESET_NAMES, PRESETS, type ShipKind } from "../../../games/battleship/model/fleet.ts";
import { shipName } from "../../../games/battleship/model/names.ts";
import { LANGS } from "../../../words/language.ts";
import { splitList } from "../../../words/text.ts";
import { fold } from "../../../words/vocabulary.ts";

export function isShipNamed(name: string, typed: string): boolean {
  return LANGS.some((lang) => fold(shipName(name, lang)) === fold(typed));
}

/** Reads `carrier 1 5, raft:3x1`, or the JSON list that the API takes. */
export function readFleet(text: string): unknown {
  try {
    if (text.startsWith("[")) return JSON.parse(text);
  } catch {
    return undefined;
  }
  const kinds = splitList(text, /[,;]/).map(readKind);
  return kinds.length > 0 && kinds.every(Boolean) ? kinds : undefined;
}

/** A preset's ship, named in any language, keeps its translations. */
function readKind(text: string): ShipKind | undefined {
  const [, typed, count, size] = /^(.*[^\s:=])[\s:=]+(\d+)[\s:x×*]+(\d+)$/i.exec(text) ?? [];
  if (!typed) return undefined;
  const known = PRESET_NAMES.flatMap((preset) => PRESETS[preset]).find(({ name }) =>
    isShipNamed(name, typed),
  );
  return { name: known?.name ?? typed, count: Number(count), size: Number(size) };
}
