// The commands that take a match's link.
import { MatchConnection } from "../games/connection.ts";
import { type LinkedMatch, onlyInPage, readLinkedMatch } from "../games/linked-match.ts";
import { terminalGameNamed } from "../games/registry.ts";
import type { Context } from "../shell/context.ts";
import type { Command } from "./command.ts";

export const joinCommand: Command = {
  syntax: "join <LINK>",
  about: {
    en: "accept a friend's invite",
    es: "acepta la invitación de un amigo",
    ca: "accepta la invitació d'un amic",
  },
  async run(context, _, link) {
    const linked = await context.terminal.unlessStopped(readLinkedMatch(context, link));
    if (!linked) return;
    const game = terminalGameNamed(linked.update.match.game);
    if (game?.join) return game.join(context, link);
    if (linked.link.invite) throw onlyInPage(linked.link, context.lang);
    return follow(context, linked);
  },
};

export const watchCommand: Command = {
  syntax: "watch <LINK>",
  about: {
    en: "follow a match of any game",
    es: "sigue una partida de cualquier juego",
    ca: "segueix una partida de qualsevol joc",
  },
  async run(context, _, link) {
    const linked = await context.terminal.unlessStopped(readLinkedMatch(context, link));
    if (linked) await follow(context, linked);
  },
};

/** Tells a match of any game from its start, and follows it to its end. */
async function follow(context: Context, { server, update }: LinkedMatch): Promise<void> {
  const { terminal } = context;
  const connection = await MatchConnection.open(context, server, update);
  connection.onUpdate = (events) => terminal.print(...connection.tell(events));
  connection.onUpdate(update.events, update.match);
  if (terminal.interactive) terminalGameNamed(update.match.game)?.draw?.(context, connection);
  const dismissal = await terminal.unlessStopped(connection.over);
  await connection.leave();
  if (dismissal) throw dismissal;
}
