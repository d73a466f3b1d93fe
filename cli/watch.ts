import type { Battleship } from "../worker/games/battleship/types.ts";
import type { GameTypes } from "../worker/games/game.ts";
import { Screen } from "./battleship/screen.ts";
import type { Context } from "./context.ts";
import { Sitting } from "./sitting.ts";
import { readLink } from "./typed.ts";

/** Tells a match of any game from its start, and follows it to its end. */
export async function watchMatch(context: Context, link: string): Promise<void> {
  const { terminal, lang } = context;
  const { origin, id } = readLink(link, lang);
  const server = context.serverAt(origin);
  const arrival = await terminal.unlessStopped(server.ask((api) => api.read({ id })));
  if (!arrival) return;
  const sitting = await Sitting.open(context, server, arrival);
  sitting.onUpdate = (events) => terminal.print(...sitting.tell(events));
  sitting.onUpdate(arrival.events, arrival.match);
  if (terminal.interactive && isBattleship(sitting)) new Screen(context, sitting).showAll();
  const dismissal = await terminal.unlessStopped(sitting.over);
  await sitting.leave();
  if (dismissal) throw dismissal;
}

function isBattleship(sitting: Sitting<GameTypes> | Sitting<Battleship>): sitting is Sitting<Battleship> {
  return sitting.match.game === "battleship";
}
