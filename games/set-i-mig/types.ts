import type * as z from "zod";
import type { BySeat } from "../../engine/seat.ts";
import type { SoloTypes } from "../../engine/solo.ts";
import type { DealtCard } from "./cards.ts";
import type { Options } from "./options.ts";
import type * as schema from "./schema.ts";

export type Move = z.infer<typeof schema.moveSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type View = z.infer<typeof schema.viewSchema>;
export type Hint = z.infer<typeof schema.hintSchema>;
export type Review = z.infer<typeof schema.reviewSchema>;
export type SettledHand = NonNullable<View["settled"]>;

/** Holds no card that is still to come: each is drawn from the seed when it is dealt. */
export interface State {
  options: Options;
  hand: number;
  cards: BySeat<DealtCard[]>;
  /** Cards dealt in the whole match, which is also the place in the script. */
  dealt: number;
  score: BySeat<number>;
  settled: SettledHand | null;
}

export interface SetIMig extends SoloTypes {
  name: "set-i-mig";
  options: Options;
  state: State;
  move: Move;
  event: Event;
  view: View;
  reason: SettledHand["reason"] | "most_hands" | "tied" | "finished";
  hint: Hint;
  review: Review;
  totals: z.infer<typeof schema.totalsSchema>;
}
