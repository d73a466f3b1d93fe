import { DEFAULT_OPTIONS } from "../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import type { TerminalGame } from "../connection.ts";
import { join } from "./lobby.ts";
import { playBattleship } from "./play.ts";
import { Screen } from "./screen.ts";

export const battleship: TerminalGame<Battleship> = {
  resume: (context, arrival) =>
    playBattleship(context, DEFAULT_OPTIONS, {
      open: (session) => session.enter(context.server, { ...arrival, byPlayer: true }),
    }),
  join: (context, link) =>
    playBattleship(context, DEFAULT_OPTIONS, { open: (session) => join(session, link) }),
  draw: (context, connection) => new Screen(context, connection).showAll(),
};
