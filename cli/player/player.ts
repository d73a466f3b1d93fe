// The player that this data folder holds for a server.

import type { Answer } from "../../client/api.ts";
import type { PlayerApi } from "../../client/players.ts";
import { Refusal } from "../../system/refusal.ts";
import { askPlayers, type Server } from "../../system/server.ts";
import { playsAs } from "../../words/players.ts";
import type { HeldSeat } from "../../worker/api/contract.ts";
import type { SavedSeat } from "../data/seats.ts";
import type { Context } from "../shell/context.ts";
import { PLAYER_WORDS } from "./words.ts";

/** The token of the user's player, or of a bot's, which is made if there is none. */
export async function ensurePlayer(
  context: Context,
  server: Server,
  bot?: string,
  source?: string,
): Promise<string> {
  const { players } = context;
  const slot = { server: server.name, bot, source };
  const known = await players.tokenIn(slot);
  if (known) return known;
  const reserved = await players.reserve(slot);
  if (reserved.token) return reserved.token;
  const profile = bot === undefined ? {} : { name: bot, bot: true };
  const { token } = await askPlayers(server, (api) => api.create(profile, reserved.key));
  // The key is kept until the seats have gone along, so that whatever fails here is done again.
  if (bot === undefined) await claimSeats(context, server, token);
  await players.save({ ...slot, token });
  return token;
}

export async function requirePlayer({ players, lang }: Context, server: Server): Promise<string> {
  const token = await players.tokenIn({ server: server.name });
  if (token) return token;
  const words = PLAYER_WORDS[lang];
  const flags = (await players.listOwn()).flatMap((other) =>
    other.server ? `--server ${other.server}` : [],
  );
  const advice = words.playerElsewhere(new Intl.ListFormat(lang, { type: "disjunction" }).format(flags));
  throw new Refusal(flags.length > 0 ? `${words.noPlayer} ${advice}` : words.noPlayer);
}

/**
 * Asks in the name of the user's player. One that the server does not know is not forgotten unasked:
 * on a school's network, another server may have the same address today.
 */
export async function askAsPlayer<Value>(
  context: Context,
  server: Server,
  question: (api: PlayerApi, token: string) => Promise<Answer<Value>>,
): Promise<Value> {
  const token = await requirePlayer(context, server);
  try {
    return await askPlayers(server, (api) => question(api, token));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "wrong_token") throw error;
    throw new Refusal(PLAYER_WORDS[context.lang].unknownToServer, error.code);
  }
}

/** Gives the player this folder's seats on the server, and says which are now theirs. */
export async function claimSeats(context: Context, server: Server, token: string): Promise<SavedSeat[]> {
  const held = await heldSeats(context, server);
  const { claimed } = await askPlayers(server, (api) => api.claim(token, held));
  return held.filter(({ id }) => claimed.includes(id));
}

/** Those of two players at one terminal belong to neither. */
export async function heldSeats({ seats }: Context, server: Server): Promise<(SavedSeat & HeldSeat)[]> {
  return (await seats.list()).flatMap(({ token, ...saved }) =>
    token && saved.server === server.name && !saved.together ? { ...saved, token } : [],
  );
}

/** Changes the name if one is given, and says what it is. An empty one is no name. */
export async function showName(context: Context, server: Server, name?: string): Promise<void> {
  if (name !== undefined) await ensurePlayer(context, server);
  const { player } = await askAsPlayer(context, server, (api, token) =>
    name === undefined ? api.read(token) : api.rename(token, name),
  );
  context.terminal.print(playsAs(player.name, context.lang));
}
