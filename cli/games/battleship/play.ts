import type { Options } from "../../../games/battleship/options.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Context } from "../../shell/context.ts";
import { type Command, interpret } from "../../shell/interpreter.ts";
import { styled } from "../../shell/lines.ts";
import { COMMANDS } from "./commands.ts";
import { announceUnfinished, join } from "./lobby.ts";
import { Session } from "./session.ts";
import { passKeyboard } from "./together.ts";

/** The Battleship interpreter. With a link, it begins by joining that match. */
export async function playBattleship(context: Context, options: Options, link?: string): Promise<void> {
  const { terminal, server, words, lang } = context;
  const session = new Session(context, options);
  if (server !== context.local) await terminal.unlessStopped(server.ensure());
  if (terminal.interactive && !link) terminal.print(styled("bold", texts.title[lang]), session.words.welcome);
  terminal.note(words.logIsAt(context.journal.path));

  // The embedded server starts while the first command is being typed.
  const opening = link ? join(session, link) : server.ensure().then(() => announceUnfinished(session));
  const afterOpening = (command: Command<Session>): Command<Session> => ({
    ...command,
    async run(_, rest) {
      await opening;
      await command.run(session, rest);
      await passKeyboard(session);
    },
  });
  const play = (): Promise<void> =>
    interpret(context, session, COMMANDS.map(afterOpening), {
      prompt: () => `${session.screen?.turn() ?? ""}> `,
      mayQuit: () => session.mayLeave(),
    });
  try {
    if (link) await terminal.unlessStopped(opening);
    const playing = play();
    await Promise.race([playing, opening.then(() => playing)]);
  } finally {
    await session.leave();
  }
}
