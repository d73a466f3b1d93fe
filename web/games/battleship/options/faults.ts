import { MAX_SIZE, MIN_SIZE } from "../../../../games/battleship/model/cells.ts";
import { boardRules, listShips, MAX_SHIPS, type ShipKind } from "../../../../games/battleship/model/fleet.ts";
import { shipName } from "../../../../games/battleship/model/names.ts";
import { MAX_TURN_SECONDS, type Options } from "../../../../games/battleship/model/options.ts";
import { checkFleet } from "../../../../games/battleship/placement/place.ts";
import { lang } from "../../../ui/language.ts";
import { words } from "./words.ts";

/** The first reason why no match can start with these options, found without asking the server. */
export function findFault(options: Options): string | undefined {
  const rules = boardRules(options);
  return (
    outOfRange(words.size, options.size, MIN_SIZE, MAX_SIZE) ??
    outOfRange(words.seconds, options.turnSeconds, 0, MAX_TURN_SECONDS) ??
    rules.fleet.map((kind) => faultOfKind(kind, rules.fleet)).find(Boolean) ??
    (listShips(rules.fleet).length > MAX_SHIPS ? words.tooMany(MAX_SHIPS) : undefined) ??
    checkFleet(rules)?.refusal.detail[lang]
  );
}

function faultOfKind(kind: ShipKind, fleet: ShipKind[]): string | undefined {
  const name = shipName(kind.name, lang);
  if (!name) return words.unnamed;
  if (fleet.some((other) => other !== kind && shipName(other.name, lang) === name))
    return words.repeated(name);
  return (
    outOfRange(`${words.count} (${name})`, kind.count, 1, MAX_SHIPS) ??
    outOfRange(`${words.length} (${name})`, kind.size, 1, MAX_SIZE)
  );
}

function outOfRange(field: string, value: number, min: number, max: number): string | undefined {
  return Number.isInteger(value) && value >= min && value <= max ? undefined : words.range(field, min, max);
}
