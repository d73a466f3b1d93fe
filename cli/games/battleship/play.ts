import type { Options } from "../../../games/battleship/options.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Context } from "../../shell/context.ts";
import { type Command, interpret } from "../../shell/interpreter.ts";
import { styled } from "../../shell/lines.ts";
import { COMMANDS } from "./commands.ts";
import { announceUnfinished, join } from "./lobby.ts";
import { Table } from "./table.ts";

/** The Battleship interpreter. With a link, it begins by joining that match. */
export async function playBattleship(context: Context, options: Options, link?: string): Promise<void> {
  const { terminal, server, words, lang } = context;
  const table = new Table(context, options);
  if (server !== context.local) await terminal.unlessStopped(server.ensure());
  if (terminal.interactive && !link) terminal.print(styled("bold", texts.title[lang]), table.words.welcome);
  terminal.note(words.logIsAt(context.journal.path));

  // The embedded server starts while the first command is being typed.
  const opening = link ? join(table, link) : server.ensure().then(() => announceUnfinished(table));
  const afterOpening = (command: Command<Table>): Command<Table> => ({
    ...command,
    run: (_, rest) => opening.then(() => command.run(table, rest)),
  });
  const play = (): Promise<void> =>
    interpret(context, table, COMMANDS.map(afterOpening), () => `${table.screen?.turn() ?? ""}> `);
  try {
    if (link) await terminal.unlessStopped(opening);
    const playing = play();
    await Promise.race([playing, opening.then(() => playing)]);
  } finally {
    await table.standUp();
  }
}
