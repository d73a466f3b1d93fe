import * as z from "zod";
import type { Game } from "../../engine/game.ts";
import { ok } from "../../engine/outcome.ts";
import { PLAYER, soloGame } from "../../engine/solo.ts";
import { advise } from "./adviser.ts";
import { review } from "./review.ts";
import { apply, setup, view } from "./rules.ts";
import * as schema from "./schema.ts";
import { checkScript, REFUSALS } from "./script.ts";
import { texts } from "./texts.ts";
import type { SetIMig } from "./types.ts";

const totals: Game<SetIMig>["totals"] = {
  schema: schema.totalsSchema,
  empty: { hands: 0, handsWon: 0, decisions: 0, bestDecisions: 0 },
  add(before, { options, events }) {
    const { hands, wins, decisions, mistakes } = review(options, events);
    return {
      hands: before.hands + hands,
      handsWon: before.handsWon + wins,
      decisions: before.decisions + decisions.length,
      bestDecisions: before.bestDecisions + decisions.length - mistakes,
    };
  },
};

export const setIMig = soloGame<SetIMig>({
  schemas: {
    options: schema.optionsSchema,
    move: schema.moveSchema,
    event: schema.eventSchema,
    view: schema.viewSchema,
    reveal: z.object({}),
    hintQuery: z.object({}),
    hint: schema.hintSchema,
    review: schema.reviewSchema,
  },
  refusals: REFUSALS,
  texts,
  check: checkScript,
  setup,
  apply,
  view,
  hint: ({ cards }, _seat, { deck }) => ok(advise(deck, cards[PLAYER])),
  review,
  score: ({ score }) => score,
  totals,
});
