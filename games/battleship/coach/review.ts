import type { MatchEvent } from "../../../engine/game.ts";
import { SEATS, type Seat } from "../../../engine/seat.ts";
import { type BoardRules, boardRules } from "../fleet.ts";
import { sum } from "../inference/numbers.ts";
import type { Options } from "../options.ts";
import type { Battleship } from "../types.ts";
import { hint } from "./hint.ts";
import type { Review } from "./schema.ts";

/** Sets each shot beside the hint that its shooter would have had. */
export function review(options: Options, events: MatchEvent<Battleship>[]): Review {
  return { seats: SEATS.map((seat) => reviewSeat(seat, boardRules(options), events)) };
}

function reviewSeat(
  seat: Seat,
  rules: BoardRules,
  events: MatchEvent<Battleship>[],
): Review["seats"][number] {
  const fired = events.flatMap((event) => (event.type === "shot" && event.seat === seat ? event : []));
  const shots = fired.map(({ seq, cell, result }, index) => {
    const { move, chances } = hint(rules, fired.slice(0, index));
    const chance = chances[cell] as number;
    const best = { cell: move.cell, chance: chances[move.cell] as number };
    return { seq, cell, result, chance, best, wasted: chance === 0 };
  });
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const expectedHits = sum(shots.map(({ chance }) => chance));
  const onOffer = sum(shots.map(({ best }) => best.chance));
  return {
    seat,
    shots,
    hits,
    expectedHits,
    luck: hits - expectedHits,
    accuracy: shots.length > 0 ? expectedHits / onOffer : 1,
    wasted: shots.filter(({ wasted }) => wasted).length,
  };
}
