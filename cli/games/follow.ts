import type { Context } from "../shell/context.ts";
import { MatchConnection } from "./connection.ts";
import type { LinkedMatch } from "./linked-match.ts";
import { terminalGameNamed } from "./registry.ts";

/** Tells a match of any game from its start, and follows it to its end. */
export async function follow(context: Context, { server, update }: LinkedMatch): Promise<void> {
  const { terminal } = context;
  const connection = await MatchConnection.open(context, server, update);
  connection.onUpdate = (events) => terminal.print(...connection.tell(events));
  connection.onUpdate(update.events, update.match);
  if (terminal.interactive) terminalGameNamed(update.match.game)?.draw?.(context, connection);
  const dismissal = await terminal.unlessStopped(connection.over);
  await connection.leave();
  if (dismissal) throw dismissal;
}
