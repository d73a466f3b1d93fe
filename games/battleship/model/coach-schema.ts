import * as z from "zod";
import { seatSchema } from "../../../engine/input.ts";
import { SHOT_RESULTS } from "./marks.ts";
import { cellSchema, fireSchema, salvoSchema } from "./schema.ts";

const probability = z.number().min(0).max(1);
const rough = z.boolean().describe("A chance may be out by more than 0.05.");

export const hintSchema = z.object({
  move: z.union([fireSchema, salvoSchema]),
  chances: z
    .record(z.string(), probability)
    .describe("The chance of a ship in each cell not yet fired at. It is 0 or 1 only where that is proved."),
  exact: z.boolean().describe("Every layout was counted. Otherwise the chances are sampled."),
  rough,
});

const reviewedShotSchema = z.object({
  seq: z.int(),
  cell: cellSchema,
  result: z.enum(SHOT_RESULTS),
  chance: probability.describe("The chance that it would hit, from what the shooter knew."),
  best: z
    .object({ cell: cellSchema, chance: probability })
    .describe("The likeliest cell at the time. A salvo's shots share out as many of the likeliest."),
  wasted: z.boolean().describe("It could not have hit."),
  rough,
});

export const reviewSchema = z.object({
  seats: z.array(
    z.object({
      seat: seatSchema,
      shots: z.array(reviewedShotSchema),
      hits: z.int(),
      expectedHits: z.number().describe("The sum of the shots' chances."),
      luck: z.number().describe("Hits above expectedHits."),
      accuracy: probability.describe("expectedHits as a share of the best chances on offer."),
      wasted: z.int(),
      rough: z
        .boolean()
        .describe("Some shot's chances were rough, so expectedHits, luck and accuracy are too."),
    }),
  ),
});

export type Hint = z.infer<typeof hintSchema>;
export type Review = z.infer<typeof reviewSchema>;
