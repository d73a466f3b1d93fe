import type { GameTypes } from "../../engine/game.ts";
import type { Battleship } from "../../games/battleship/types.ts";
import { Screen } from "../games/battleship/screen.ts";
import { Sitting } from "../games/sitting.ts";
import type { Context } from "../shell/context.ts";
import { readLink } from "../shell/typed.ts";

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
