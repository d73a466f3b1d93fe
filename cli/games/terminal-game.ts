import type { GameTypes } from "../../engine/game.ts";
import type { Context } from "../shell/context.ts";
import type { MatchConnection } from "./connection.ts";

/** What a game adds to `join` and `watch`. Any game's events are told without it. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  /** Takes the seat that a link invites to, and plays. */
  join(context: Context, link: string): Promise<void>;
  /** Draws the table for a spectator, now and as it changes. */
  draw(context: Context, connection: MatchConnection<T>): void;
}
