import type * as z from "zod";
import type { SoloTypes } from "../../engine/solo.ts";
import type { Options } from "./options.ts";
import type {
  eventSchema,
  hintQuerySchema,
  hintSchema,
  itemSchema,
  moveSchema,
  reviewSchema,
  totalsSchema,
  viewSchema,
} from "./schema.ts";
import type { Spell } from "./spells.ts";
import type { Weapon } from "./weapon.ts";

export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type View = z.infer<typeof viewSchema>;
export type Item = z.infer<typeof itemSchema>;
export type HintQuery = z.infer<typeof hintQuerySchema>;
export type Hint = z.infer<typeof hintSchema>;
export type Review = z.infer<typeof reviewSchema>;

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
  totals: z.infer<typeof totalsSchema>;
}
