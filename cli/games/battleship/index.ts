import { DEFAULT_OPTIONS } from "../../../games/battleship/options.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { TerminalGame } from "../terminal-game.ts";
import { playBattleship } from "./play.ts";
import { Screen } from "./screen.ts";

export const battleship: TerminalGame<Battleship> = {
  join: (context, link) => playBattleship(context, DEFAULT_OPTIONS, link),
  draw: (context, connection) => new Screen(context, connection).showAll(),
};
