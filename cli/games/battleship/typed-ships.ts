// Ships and fleets as people type them.
import { makeCell, onBoard, squareOf, squaresFrom } from "../../../games/battleship/model/cells.ts";
import {
  type BoardRules,
  listShips,
  PRESET_NAMES,
  PRESETS,
  type Ship,
  type ShipKind,
} from "../../../games/battleship/model/fleet.ts";
import { shipName } from "../../../games/battleship/model/names.ts";
import { offBoard } from "../../../games/battleship/model/refusals.ts";
import { readCell } from "../../../games/battleship/model/target.ts";
import { findClash } from "../../../games/battleship/placement/layout.ts";
import { allowed, Refusal } from "../../../system/refusal.ts";
import { LANGS, type Lang } from "../../../words/language.ts";
import { splitList } from "../../../words/text.ts";
import { fold, isNamed, type Names } from "../../../words/vocabulary.ts";
import { echo } from "../../shell/typed.ts";
import { BATTLESHIP_WORDS } from "./words.ts";

const ACROSS: Names = { en: ["h", "horizontal", "across", "right"], es: ["horizontal"], ca: ["horitzontal"] };
const DOWN: Names = { en: ["v", "vertical", "down"], es: ["vertical"], ca: ["vertical"] };

/** Only finds where the cells are. The games' own parser reads them. */
const CELL = String.raw`(?:[a-z][\s,.:-]?\d+|\d+[\s,.:-]?[a-z])`;
const BERTH = new RegExp(
  String.raw`^(?:(?<name>.*?\S)\s+)??(?<from>${CELL})[\s,;-]*(?:(?<to>${CELL})|(?<way>\p{L}+))?$`,
  "iu",
);

/** The ships of the fleet that a draft does not have yet, in the fleet's order. */
export function shipsLeft({ fleet }: BoardRules, draft: Ship[]): { name: string; size: number }[] {
  return listShips(
    fleet.map((kind) => ({
      ...kind,
      count: kind.count - draft.filter(({ name }) => name === kind.name).length,
    })),
  );
}

/** Reads `B2 v`, `B2 B5` or `cruiser B2 h` as the next ship of a draft, and checks that it can lie there. */
export function readShip(text: string, rules: BoardRules, draft: Ship[], lang: Lang): Ship {
  const words = BATTLESHIP_WORDS[lang];
  const { name, from, to, way = "h" } = BERTH.exec(text.replace(/\s+/g, " "))?.groups ?? {};
  if (!from || !(isNamed(ACROSS, way) || isNamed(DOWN, way))) throw new Refusal(words.howToPlace);

  const one = squareOf(allowed(readCell(from, rules.size), lang));
  const other = to ? squareOf(allowed(readCell(to, rules.size), lang)) : one;
  const [width, height] = [Math.abs(one.column - other.column), Math.abs(one.row - other.row)];
  if (width > 0 && height > 0) throw new Refusal(words.howToPlace);

  const named = shipsLeft(rules, draft).filter((ship) => !name || isShipNamed(ship.name, name));
  if (named.length === 0) throw new Refusal(words.noSuchShipLeft(echo(name ?? "")));
  const kind = named.find(({ size }) => !to || size === width + height + 1);
  if (!kind) throw new Refusal(words.noShipOfSize(width + height + 1));

  const bow = { column: Math.min(one.column, other.column), row: Math.min(one.row, other.row) };
  const squares = squaresFrom(bow, kind.size, height > 0 || isNamed(DOWN, way));
  const outside = squares.find((square) => !onBoard(square, rules.size));
  const ship = { name: kind.name, cells: squares.map(makeCell) };
  const refused = outside ? offBoard(makeCell(outside), rules.size) : findClash(ship, draft, rules.touching);
  return refused ? allowed<Ship>(refused, lang) : ship;
}

function isShipNamed(name: string, typed: string): boolean {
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
