import type * as z from "zod";
import type { SoloTypes } from "../../engine/solo.ts";
import type { Options } from "./options.ts";
import type * as schema from "./schema.ts";
import type { Spell } from "./spells.ts";
import type { Weapon } from "./weapon.ts";

export type Move = z.infer<typeof schema.moveSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type View = z.infer<typeof schema.viewSchema>;
export type Item = z.infer<typeof schema.itemSchema>;
export type HintQuery = z.infer<typeof schema.hintQuerySchema>;
export type Hint = z.infer<typeof schema.hintSchema>;
export type Review = z.infer<typeof schema.reviewSchema>;

export interface State {
  options: Options;
  rack: { weapon: Weapon; enchantments: Spell[] }[];
  /** Casts so far, which is also the place in the script. */
  casts: number;
}

export interface Enchant extends SoloTypes {
  name: "enchant";
  options: Options;
  state: State;
  move: Move;
  event: Event;
  view: View;
  reason: "finished";
  hintQuery: HintQuery;
  hint: Hint;
  review: Review;
  totals: z.infer<typeof schema.totalsSchema>;
}
