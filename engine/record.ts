import type { GameTypes, MatchEvent, Result } from "./game.ts";
import type { Played, Terms } from "./referee.ts";

/** An ended match, with all that is needed to replay and check it. */
export interface MatchRecord<T extends GameTypes = GameTypes> extends Terms<T> {
  format: number;
  id: string;
  commitment: string;
  result: Result<T["reason"]>;
  moves: Played<T>[];
  events: MatchEvent<T>[];
}
