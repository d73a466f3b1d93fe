import { follow } from "../games/follow.ts";
import { onlyInPage, readLinkedMatch } from "../games/linked-match.ts";
import { terminalGameNamed } from "../games/registry.ts";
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
