import type { GameName, TypesOf } from "../../games/registry.ts";
import { battleship } from "./battleship/index.ts";
import type { TerminalGame } from "./connection.ts";
import { enchant } from "./enchant/play.ts";
import { setIMig } from "./set-i-mig.ts";

/** The games with a screen in the terminal. Any other is played on its page. */
const TERMINAL_GAMES: { [Name in GameName]?: TerminalGame<TypesOf<Name>> } = {
  battleship,
  "set-i-mig": setIMig,
  enchant,
};

export function terminalGameNamed(name: GameName): TerminalGame | undefined {
  return TERMINAL_GAMES[name] as TerminalGame | undefined;
}
