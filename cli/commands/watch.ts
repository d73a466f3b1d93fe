import { follow } from "../games/follow.ts";
import { readLinkedMatch } from "../games/linked-match.ts";
import type { Command } from "./command.ts";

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
