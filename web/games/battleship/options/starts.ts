import { otherSeat } from "../../../../engine/seat.ts";
import type { Options } from "../../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import { load, save } from "../../../storage/storage.ts";

const STORED = "battleship.options";

const FOR_TWO = { fleet: "classic", opponent: "friend", placement: "manual" } as const;

const STARTS = new Map<string | null, Partial<Options>>([
  ["flota", { fleet: "flota" }],
  ["classic", { fleet: "classic" }],
  ["russian", { fleet: "russian", touching: false, shootAgain: true }],
  ["salvo", { fleet: "classic", salvo: true }],
  ["friend", FOR_TWO],
  ["together", { ...FOR_TWO, turnSeconds: 0 }],
]);

export function rememberOptions(options: Options): void {
  save(STORED, options);
}

/** Who starts changes with each rematch. A new match goes back to what the player chose. */
export function optionsAfter({ options, series }: Match<Battleship>): Options {
  return series.number % 2 === 1 ? options : { ...options, first: otherSeat(options.first) };
}

/** A one-click start keeps the player's level, and nothing else. */
export function startOptions(start: string | null): Partial<Options> {
  const remembered = load<Partial<Options>>(STORED) ?? {};
  const { level } = remembered;
  const options = STARTS.get(start);
  return options ? { ...(level && { level }), ...options } : remembered;
}
