import type { Options } from "../../../games/battleship/model/options.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Context } from "../../shell/context.ts";
import { interpret, type ShellCommand } from "../../shell/interpreter.ts";
import { styled } from "../../shell/lines.ts";
import { IN_LOBBY } from "./lobby-commands.ts";
import { IN_MATCH } from "./match-commands.ts";
import { Session } from "./session.ts";
import { passKeyboard } from "./together.ts";
import { announceUnfinished } from "./unfinished.ts";

/** In the order of `help`. */
export const COMMANDS: ShellCommand<Session>[] = [
  IN_LOBBY.start,
  IN_MATCH.fire,
  IN_MATCH.print,
  IN_LOBBY.config,
  IN_MATCH.hint,
  IN_MATCH.place,
  IN_MATCH.pause,
  IN_LOBBY.resume,
  IN_LOBBY.matches,
  IN_MATCH.resign,
  IN_MATCH.cancel,
  IN_MATCH.review,
  IN_LOBBY.rematch,
  IN_LOBBY.invite,
  IN_LOBBY.quick,
  IN_LOBBY.together,
  IN_LOBBY.join,
  IN_LOBBY.watch,
  IN_MATCH.record,
  IN_LOBBY.name,
];

/** What the user came for, if not for the interpreter alone: a friend's invite, say, or a room. */
export interface Purpose {
  /** Is done before the first line is read. */
  open(session: Session): Promise<void>;
  commands?(usual: ShellCommand<Session>[]): ShellCommand<Session>[];
  /** For when it is nobody's turn. */
  prompt?(): string;
  close?(): void;
}

/** The Battleship interpreter. */
export async function playBattleship(context: Context, options: Options, purpose?: Purpose): Promise<void> {
  const { terminal, server, words, lang } = context;
  const session = new Session(context, options);
  if (server !== context.local) await terminal.unlessStopped(server.ensure());
  if (terminal.interactive && !purpose)
    terminal.print(styled("bold", texts.title[lang]), session.words.welcome);
  terminal.note(words.logIsAt(context.logFile.path));

  // The embedded server starts while the first command is being typed.
  const opening = purpose?.open(session) ?? server.ensure().then(() => announceUnfinished(session));
  const afterOpening = (command: ShellCommand<Session>): ShellCommand<Session> => ({
    ...command,
    async run(_, rest) {
      await opening;
      await command.run(session, rest);
      await passKeyboard(session);
    },
  });
  const play = (): Promise<void> =>
    interpret(context, session, (purpose?.commands?.(COMMANDS) ?? COMMANDS).map(afterOpening), {
      prompt: () => `${session.screen?.turn() || purpose?.prompt?.() || ""}> `,
      mayQuit: () => session.mayLeave(),
    });
  try {
    if (purpose) await terminal.unlessStopped(opening);
    const playing = play();
    await Promise.race([playing, opening.then(() => playing)]);
  } finally {
    purpose?.close?.();
    await session.leave();
  }
}
