import type { Phrase } from "../words/language.ts";
import type { Game, GameTypes, MatchEvent } from "./game.ts";

export const PLAYER = 0;
export const PLAYER_NAME: Phrase = { en: "Player", es: "Jugador", ca: "Jugador" };

export interface SoloTypes extends GameTypes {
  options: { script?: unknown[] };
  memory: undefined;
}

type SoloRules<T extends SoloTypes> = Omit<
  Game<T>,
  "people" | "scripted" | "turn" | "reveal" | "review" | "rematch"
> & {
  /** Quick enough for one step. */
  review(options: T["options"], events: MatchEvent<T>[]): T["review"];
};

/** Completes a game of one person against chance, which can be scripted and has no secret but the seed. */
export function soloGame<T extends SoloTypes>(rules: SoloRules<T>): Game<T> {
  return {
    ...rules,
    people: () => 1,
    scripted: ({ script }) => script !== undefined,
    turn: () => PLAYER,
    reveal: () => ({}),
    *review(options, events) {
      yield 0;
      return rules.review(options, events);
    },
    rematch: ({ script: _played, ...options }) => ({ options }),
  };
}
