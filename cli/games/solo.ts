import type { GameTypes, MatchEvent } from "../../engine/game.ts";
import type { GameName } from "../../games/registry.ts";
import type { Seated } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { MatchConnection } from "./connection.ts";

/** Plays one match of a game with no opponent and no clock. Leaving early finishes it. */
export async function playSolo<T extends GameTypes>(
  context: Context,
  game: GameName,
  options: Partial<T["options"]>,
  play: (connection: MatchConnection<T>, opening: MatchEvent<T>[]) => Promise<void>,
): Promise<void> {
  const { terminal, server, flags, words, journal } = context;
  const creating = server.ask<Seated<T>, T>((api) => api.create(game, options, { seed: flags.seed }));
  const seated = await terminal.unlessStopped(creating);
  if (!seated) return;
  const connection = await MatchConnection.open(context, server, seated);
  try {
    await play(connection, seated.events);
  } finally {
    await connection.leave(connection.ended ? undefined : { type: "finish" });
  }
  if (terminal.interactive) terminal.note(words.reviewWith(connection.link()));
  terminal.note(words.logIsAt(journal.path));
}
