import type { GameTypes } from "../../engine/game.ts";
import type { Battleship } from "../../games/battleship/types.ts";
import { Screen } from "../games/battleship/screen.ts";
import { MatchConnection } from "../games/connection.ts";
import type { Context } from "../shell/context.ts";
import { readLink } from "../shell/typed.ts";
import type { Command } from "./command.ts";

export const watchCommand: Command = {
  syntax: "watch <LINK>",
  about: {
    en: "follow a match of any game",
    es: "sigue una partida de cualquier juego",
    ca: "segueix una partida de qualsevol joc",
  },
  run: (context, _, link) => watchMatch(context, link),
};

/** Tells a match of any game from its start, and follows it to its end. */
async function watchMatch(context: Context, link: string): Promise<void> {
  const { terminal, lang } = context;
  const { origin, id } = readLink(link, lang);
  const server = context.serverAt(origin);
  const arrival = await terminal.unlessStopped(server.ask((api) => api.read({ id })));
  if (!arrival) return;
  const connection = await MatchConnection.open(context, server, arrival);
  connection.onUpdate = (events) => terminal.print(...connection.tell(events));
  connection.onUpdate(arrival.events, arrival.match);
  if (terminal.interactive && isBattleship(connection)) new Screen(context, connection).showAll();
  const dismissal = await terminal.unlessStopped(connection.over);
  await connection.leave();
  if (dismissal) throw dismissal;
}

function isBattleship(
  connection: MatchConnection<GameTypes> | MatchConnection<Battleship>,
): connection is MatchConnection<Battleship> {
  return connection.match.game === "battleship";
}
