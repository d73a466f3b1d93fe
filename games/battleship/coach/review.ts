import type { MatchEvent } from "../../../engine/game.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seat.ts";
import type { Steps } from "../../../engine/steps.ts";
import { cellAtIndex, indexOfCell } from "../cells.ts";
import { boardRules } from "../fleet.ts";
import { at, sum } from "../inference/numbers.ts";
import type { Shot } from "../marks.ts";
import type { Options } from "../options.ts";
import type { Battleship } from "../types.ts";
import { type Chances, chancesAfter } from "./chances.ts";
import { likeliestFirst } from "./hint.ts";
import type { Review } from "./schema.ts";

type SeatReview = Review["seats"][number];

/** Sets each shot beside the hint that its shooter would have had. */
export function* review(options: Options, events: MatchEvent<Battleship>[]): Steps<Review> {
  const rules = boardRules(options);
  const all = events.flatMap((event) => (event.type === "shot" ? event : []));
  const fired = bySeat((): Shot[] => []);
  const reviewed = bySeat((): SeatReview["shots"] => []);
  let chances: Chances | undefined;
  let best: number[] = [];
  for (const [index, shot] of all.entries()) {
    const { seq, seat, cell, result } = shot;
    const before = all[index - 1];
    // A salvo's shots were all chosen on what was known before its first.
    if (!chances || !(options.salvo && before?.seat === seat && before.seq === seq - 1)) {
      yield index / all.length;
      // The fleet that was fired at fits these shots.
      chances = chancesAfter(rules, fired[seat]) as Chances;
      best = likeliestFirst(chances);
    }
    const { byCell, rough } = chances;
    const chance = at(byCell, indexOfCell(cell, rules.size));
    const top = best.shift() as number;
    const onOffer = { cell: cellAtIndex(top, rules.size), chance: at(byCell, top) };
    reviewed[seat].push({ seq, cell, result, chance, best: onOffer, wasted: chance === 0, rough });
    fired[seat].push(shot);
  }
  return { seats: SEATS.map((seat) => sumUp(seat, reviewed[seat])) };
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
