import * as z from "zod";
import type { Game } from "../../engine/game.ts";
import { bySeat, otherSeat } from "../../engine/seat.ts";
import { hint } from "./coach/hint.ts";
import { review } from "./coach/review.ts";
import { hintSchema, reviewSchema } from "./model/coach-schema.ts";
import { boardRules } from "./model/fleet.ts";
import { countHits, shotsOn } from "./model/marks.ts";
import { fleetsNotPlaced, MOVE_REFUSALS } from "./model/refusals.ts";
import { eventSchema, moveSchema, optionsSchema, revealSchema, viewSchema } from "./model/schema.ts";
import type { Battleship } from "./model/types.ts";
import { dueMove, learning, rematch } from "./opponent.ts";
import { turn } from "./phase.ts";
import { checkFleet, checkFleetInSteps } from "./placement/place.ts";
import { PLACEMENT_REFUSALS } from "./placement/refusals.ts";
import { apply, clockSeconds, setup, standIn, timeout } from "./rules.ts";
import { salvoSize } from "./salvo.ts";
import { texts } from "./texts.ts";
import { totals } from "./totals.ts";
import { reveal, view } from "./view.ts";

export const battleship: Game<Battleship> = {
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    event: eventSchema,
    view: viewSchema,
    reveal: revealSchema,
    hintQuery: z.object({}),
    hint: hintSchema,
    review: reviewSchema,
  },
  added: { options: { salvo: 2 }, moves: { cancel: 2, salvo: 2 } },
  refusals: { ...MOVE_REFUSALS, ...PLACEMENT_REFUSALS },
  texts,
  check: (options) => checkFleet(boardRules(options)),
  checkInSteps: (options) => checkFleetInSteps(boardRules(options)),
  people: ({ opponent }) => (opponent === "friend" ? 2 : 1),
  scripted: () => false,
  setup,
  anytimeMoves: ["place", "pause", "resign", "cancel"],
  notUnderWay: fleetsNotPlaced,
  apply,
  dueMove,
  turn,
  clock: { seconds: clockSeconds, timeout },
  standIn,
  score: ({ boards }) => bySeat((seat) => countHits(boards[otherSeat(seat)].marks)),
  view,
  reveal,
  hint(seen, seat, options) {
    if (seen.phase === "placing") return fleetsNotPlaced();
    return hint(
      boardRules(options),
      shotsOn(seen.boards[otherSeat(seat)]),
      options.salvo ? salvoSize(seen, seat) : undefined,
    );
  },
  review,
  rematch,
  totals,
  learning,
};
