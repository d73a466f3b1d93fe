import * as z from "zod";
import { soloGame } from "../../engine/solo.ts";
import { hint } from "./adviser.ts";
import { REFUSALS } from "./refusals.ts";
import { review } from "./review.ts";
import { apply, checkOptions, setup, view } from "./rules.ts";
import * as schema from "./schema.ts";
import { texts } from "./texts.ts";
import { totals } from "./totals.ts";
import type { Enchant } from "./types.ts";

export const enchant = soloGame<Enchant>({
  schemas: {
    options: schema.optionsSchema,
    move: schema.moveSchema,
    event: schema.eventSchema,
    view: schema.viewSchema,
    reveal: z.object({}),
    hintQuery: schema.hintQuerySchema,
    hint: schema.hintSchema,
    review: schema.reviewSchema,
  },
  refusals: REFUSALS,
  texts,
  check: checkOptions,
  setup,
  apply,
  view,
  hint: (seen, _seat, { mode }, query) => hint(seen, mode, query),
  review,
  totals,
});
