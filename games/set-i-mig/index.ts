import * as z from "zod";
import { ok } from "../../engine/outcome.ts";
import { PLAYER, soloGame } from "../../engine/solo.ts";
import { advise } from "./adviser.ts";
import { review } from "./review.ts";
import { apply, setup, view } from "./rules.ts";
import { eventSchema, hintSchema, moveSchema, optionsSchema, reviewSchema, viewSchema } from "./schema.ts";
import { checkScript, REFUSALS } from "./script.ts";
import { texts } from "./texts.ts";
import { totals } from "./totals.ts";
import type { SetIMig } from "./types.ts";

export const setIMig = soloGame<SetIMig>({
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    event: eventSchema,
    view: viewSchema,
    reveal: z.object({}),
    hintQuery: z.object({}),
    hint: hintSchema,
    review: reviewSchema,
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
