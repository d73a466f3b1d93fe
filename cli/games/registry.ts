import type { GameName, TypesOf } from "../../games/registry.ts";
import { battleship } from "./battleship/index.ts";
import type { TerminalGame } from "./terminal-game.ts";

/** The games with a screen for two players. An invite to any other is for its page. */
const TERMINAL_GAMES: { [Name in GameName]?: TerminalGame<TypesOf<Name>> } = { battleship };

export function terminalGameNamed(name: GameName): TerminalGame | undefined {
  return TERMINAL_GAMES[name] as TerminalGame | undefined;
}
