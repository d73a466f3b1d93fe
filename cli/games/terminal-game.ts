import type { GameTypes } from "../../engine/game.ts";
import type { Context } from "../shell/context.ts";
import type { Arrival, MatchConnection } from "./connection.ts";

/** What a game adds to `resume`, `join` and `watch`. Any game's events are told without it. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  /** Plays on at a match that the user's player has on the server. */
  resume(context: Context, arrival: Arrival<T>): Promise<void>;
  /** Takes the seat that a link invites to, and plays. */
  join?(context: Context, link: string): Promise<void>;
  /** Draws the table for a spectator, now and as it changes. */
  draw?(context: Context, connection: MatchConnection<T>): void;
}
