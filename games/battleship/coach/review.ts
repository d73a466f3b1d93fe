import type { MatchEvent } from "../../../engine/game.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seat.ts";
import type { Steps } from "../../../engine/steps.ts";
import { at, sum } from "../inference/numbers.ts";
import { cellAtIndex, indexOfCell } from "../model/cells.ts";
import type { Review } from "../model/coach-schema.ts";
import { boardRules } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";
import type { Options } from "../model/options.ts";
import type { Battleship } from "../model/types.ts";
import { type ShotEvent, volleysIn } from "../model/volleys.ts";
import { type Chances, chancesAfter } from "./chances.ts";
import { likeliestFirst } from "./hint.ts";

type SeatReview = Review["seats"][number];

/** Sets each shot beside the hint that its shooter would have had. */
export function* review(options: Options, events: MatchEvent<Battleship>[]): Steps<Review> {
  const rules = boardRules(options);
  const volleys = volleysIn(events, options);
  const fired = bySeat((): Shot[] => []);
  const reviewed = bySeat((): SeatReview["shots"] => []);
  for (const [index, shots] of volleys.entries()) {
    yield index / volleys.length;
    const { seat } = shots[0] as ShotEvent;
    // A salvo's shots were all chosen on what was known before its first. The fleet fits those.
    reviewed[seat].push(...judge(shots, chancesAfter(rules, fired[seat]) as Chances, rules.size));
    fired[seat].push(...shots);
  }
  return { seats: SEATS.map((seat) => sumUp(seat, reviewed[seat])) };
}

/** A shot at one of the likeliest cells is its own best, in whatever order the salvo was given. */
function judge(shots: ShotEvent[], chances: Chances, size: number): SeatReview["shots"] {
  const { byCell, rough } = chances;
  const likeliest = likeliestFirst(chances).slice(0, shots.length);
  const aimedAt = shots.map(({ cell }) => indexOfCell(cell, size));
  const passedOver = likeliest.filter((cell) => !aimedAt.includes(cell));
  return shots.map(({ seq, cell, result }) => {
    const aimed = indexOfCell(cell, size);
    const top = likeliest.includes(aimed) ? aimed : (passedOver.shift() as number);
    const chance = at(byCell, aimed);
    const best = { cell: cellAtIndex(top, size), chance: at(byCell, top) };
    return { seq, cell, result, chance, best, wasted: chance === 0, rough };
  });
}

function sumUp(seat: Seat, shots: SeatReview["shots"]): SeatReview {
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const expectedHits = sum(shots.map(({ chance }) => chance));
  const onOffer = sum(shots.map(({ best }) => best.chance));
  return {
    seat,
    shots,
    hits,
    expectedHits,
    luck: hits - expectedHits,
    accuracy: shots.length > 0 ? Math.min(expectedHits / onOffer, 1) : 1,
    wasted: shots.filter(({ wasted }) => wasted).length,
    rough: shots.some(({ rough }) => rough),
  };
}
