import type { Game } from "../engine/game.ts";
import { battleship } from "./battleship/index.ts";
import { enchant } from "./enchant/index.ts";
import { setIMig } from "./set-i-mig/index.ts";

export const GAMES = { battleship, "set-i-mig": setIMig, enchant };

export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export type TypesOf<Name extends GameName> = (typeof GAMES)[Name] extends Game<infer T> ? T : never;

/** A game with its own types forgotten, for code that treats all games alike. */
export function gameNamed(name: GameName): Game {
  return GAMES[name] as Game;
}

export function byGame<Value>(make: (name: GameName) => Value): Record<GameName, Value> {
  return Object.fromEntries(GAME_NAMES.map((name) => [name, make(name)])) as Record<GameName, Value>;
}
