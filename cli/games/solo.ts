import type { GameTypes, MatchEvent } from "../../engine/game.ts";
import type { Context } from "../shell/context.ts";
import { type Arrival, MatchConnection } from "./connection.ts";
import { createMatch } from "./new-match.ts";

type PlayOut<T extends GameTypes> = (
  context: Context,
  connection: MatchConnection<T>,
  opening: MatchEvent<T>[],
) => Promise<void>;

/** Plays one match of a game with no opponent and no clock. Leaving early finishes it. */
export async function playSolo<T extends GameTypes>(
  context: Context,
  game: T["name"],
  options: Partial<T["options"]>,
  play: PlayOut<T>,
): Promise<void> {
  const seated = await context.terminal.unlessStopped(createMatch<T>(context, game, options));
  if (seated) await resumeSolo(context, seated, play);
}

export async function resumeSolo<T extends GameTypes>(
  context: Context,
  arrival: Arrival<T>,
  play: PlayOut<T>,
): Promise<void> {
  const { terminal, server, words, logFile } = context;
  const connection = await MatchConnection.open(context, server, arrival);
  try {
    await play(context, connection, arrival.events);
  } finally {
    await connection.leave(connection.ended ? undefined : { type: "finish" });
  }
  if (!connection.ended) terminal.note(words.notFinished);
  else if (terminal.interactive) terminal.note(words.reviewWith(connection.link()));
  terminal.note(words.logIsAt(logFile.path));
}
