import type { Game, GameTypes } from "./game.ts";
import type { Phrase } from "./language.ts";
import { refuser } from "./outcome.ts";

export const PLAYER = 0;
export const PLAYER_NAME: Phrase = { en: "Player", es: "Jugador", ca: "Jugador" };

const SOLO_REFUSALS = { not_your_turn: 409 } as const;
const refuse = refuser(SOLO_REFUSALS);

export interface SoloTypes extends GameTypes {
  options: { script?: unknown[] };
  memory: undefined;
}

type SoloRules<T extends SoloTypes> = Omit<Game<T>, "people" | "scripted" | "turn" | "reveal" | "rematch">;

/** Completes a game of one person against chance, which can be scripted and has no secret but the seed. */
export function soloGame<T extends SoloTypes>(rules: SoloRules<T>): Game<T> {
  return {
    ...rules,
    refusals: { ...rules.refusals, ...SOLO_REFUSALS },
    people: () => 1,
    scripted: ({ script }) => script !== undefined,
    turn: () => PLAYER,
    reveal: () => ({}),
    rematch: ({ script: _played, ...options }) => ({ options }),
    apply(state, seat, move, context) {
      if (seat === PLAYER) return rules.apply(state, seat, move, context);
      return refuse("not_your_turn", {
        en: "Only seat 0 moves in this game.",
        es: "En este juego solo mueve el asiento 0.",
        ca: "En aquest joc només mou el seient 0.",
      });
    },
  };
}
