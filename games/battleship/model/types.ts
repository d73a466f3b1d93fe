import type * as z from "zod";
import type { BySeat, Seat } from "../../../engine/seat.ts";
import type { Hint, Review } from "./coach-schema.ts";
import type { Ship } from "./fleet.ts";
import type { Options } from "./options.ts";
import type { NoticedHabit, Totals } from "./player-schema.ts";
import type { eventSchema, moveSchema, revealSchema, viewSchema } from "./schema.ts";

export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type View = z.infer<typeof viewSchema>;
export type BoardView = View["boards"][Seat];
export type Inventory = BoardView["inventory"];
export type Reveal = z.infer<typeof revealSchema>;

/** One seat's own waters. */
export interface Board {
  /** Empty until the fleet is placed. */
  ships: Ship[];
  sunk: Ship[];
  inventory: Inventory;
  /** A text a row, of the characters in `MARKS`. */
  marks: string[];
}

export interface State {
  options: Options;
  boards: BySeat<Board>;
  turn: Seat;
  paused: boolean;
  missedTurns: BySeat<number>;
}

/** What the CPU saw of its opponent in an earlier match. */
export interface PastMatch {
  fleet: string[][];
  shots: string[];
}

export interface Battleship {
  name: "battleship";
  options: Options;
  state: State;
  move: Move;
  event: Event;
  view: View;
  reveal: Reveal;
  reason: "fleet_sunk" | "resigned" | "forfeit" | "cancelled";
  memory: PastMatch[];
  hintQuery: object;
  hint: Hint;
  review: Review;
  totals: Totals;
  habits: { matches: number; habits: NoticedHabit[] };
}
