import type { Game } from "../../engine/game.ts";
import { review } from "./review.ts";
import { totalsSchema } from "./schema.ts";
import type { SetIMig } from "./types.ts";

export const totals: Game<SetIMig>["totals"] = {
  schema: totalsSchema,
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
