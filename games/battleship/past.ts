import { type Chance, createChance } from "../../engine/chance.ts";
import type { MatchEvent } from "../../engine/game.ts";
import type { Seat } from "../../engine/seat.ts";
import { type BoardRules, boardRules, listShips, type Ship, spellFleet } from "./model/fleet.ts";
import type { Options } from "./model/options.ts";
import type { Battleship, PastMatch } from "./model/types.ts";
import { placeFleet } from "./placement/place.ts";

/** Every move of a match asks about the same fleet, and placing a tight one takes longer than a move. */
const judged = new WeakMap<Ship[], boolean>();

/**
 * Whether a player sent this layout. One left to chance is stored with its ships just the same, so it is
 * told by being the very layout that the match's seed gives.
 */
export function isByHand(ships: Ship[], seat: Seat, options: Options, chance: Chance): boolean {
  if (options.placement === "random") return false;
  let byHand = judged.get(ships);
  if (byHand === undefined) {
    const dealt = placeFleet(boardRules(options), chance(`fleet/${seat}`).random);
    byHand = !dealt.ok || spellFleet(dealt.value) !== spellFleet(ships);
    judged.set(ships, byHand);
  }
  return byHand;
}

/**
 * What an ended match shows of the player in one seat: nothing if it was cancelled, and only the shots if the
 * fleet was left to chance, which would water down the player's habits.
 */
export function pastMatchOf(
  options: Options,
  events: MatchEvent<Battleship>[],
  seat: Seat,
): PastMatch | undefined {
  const ended = events.at(-1);
  if (ended?.type !== "ended" || ended.reason === "cancelled") return undefined;
  const ships = ended.reveal.fleets.find((fleet) => fleet.seat === seat)?.ships ?? [];
  const byHand = isByHand(ships, seat, options, createChance(ended.seed));
  const fleet = byHand ? ships.map(({ cells }) => cells) : [];
  const shots = events.flatMap((event) => (event.type === "shot" && event.seat === seat ? event.cell : []));
  return fleet.length + shots.length > 0 ? { fleet, shots } : undefined;
}

/** Equal for the matches that can teach one another: the board's size, then the ships' lengths. */
export function pastKey({ size, fleet }: BoardRules): string {
  const lengths = listShips(fleet).map((ship) => ship.size);
  return `${size}: ${lengths.sort((a, b) => b - a).join(" ")}`;
}
