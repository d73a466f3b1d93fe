// Taking a seat as the user's player. Where none can be had, as past the allowance of new ones, play goes on without.
import { randomKey } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import { isUnreachable } from "../../system/refusal.ts";
import type { ApiCall, Server } from "../../system/server.ts";
import type { Seated } from "../../worker/api/contract.ts";
import { ensurePlayer } from "../player/player.ts";
import { PLAYER_WORDS } from "../player/words.ts";
import type { Context } from "../shell/context.ts";

export async function takeSeat<T extends GameTypes>(
  context: Context,
  server: Server,
  question: ApiCall<T, Seated<T>>,
): Promise<Seated<T>> {
  const player = await ensurePlayer(context, server).catch((error: unknown) => {
    if (isUnreachable(error)) throw error;
    return undefined;
  });
  const seated = await server.ask<Seated<T>, T>((api) => question(Object.assign(api, { player })));
  const { seat, players } = seated.match;
  // A guest may be the inviter's own player, who cannot have both seats.
  if (player && seat === 0 && !players[seat] && context.terminal.interactive) {
    context.terminal.note(PLAYER_WORDS[context.lang].unknownToServer);
  }
  return seated;
}

/** A person may walk away, so no clock runs against their empty seat. A script's clock runs on. */
export function createMatch<T extends GameTypes>(
  context: Context,
  game: T["name"],
  options: Partial<T["options"]>,
): Promise<Seated<T>> {
  const settings = {
    key: randomKey(),
    seed: context.flags.seed,
    holdWhenAway: context.terminal.interactive || undefined,
  };
  return takeSeat<T>(context, context.server, (api) => api.create(game, options, settings));
}
