import type * as opponent from "../../worker/games/battleship/opponent.ts";
import type * as rules from "../../worker/games/battleship/rules.ts";

// Importing the values would bring the rules and the CPU into the first load. The types keep them equal.
export const MATCHES_REMEMBERED: typeof opponent.MATCHES_REMEMBERED = 20;
export const MISSED_TURNS_TO_FORFEIT: typeof rules.MISSED_TURNS_TO_FORFEIT = 3;
