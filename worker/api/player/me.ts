// What the routes of the calling player share.
import type { Context } from "hono";
import { type Outcome, ok } from "../../../engine/outcome.ts";
import { opens, playerIdOf } from "../../durable/credentials.ts";
import { askPlayer, type Call } from "../../durable/peers.ts";
import type { PlayerObject } from "../../player/player-object.ts";
import type { Account } from "../../protocol/player.ts";
import { NO_SUCH_PLAYER, PLAYER_REQUIRED } from "../../protocol/player-refusals.ts";
import { type Api, bearerToken } from "../guards.ts";
import { unwrap } from "../problems.ts";
import { PLAYER_ONLY } from "../route-parts.ts";

export const me = { path: "/players/me", security: PLAYER_ONLY };

export function myId(c: Context<Api>): string {
  return unwrap(idOf(bearerToken(c)));
}

export async function askMe<Value>(c: Context<Api>, call: Call<PlayerObject, Value>): Promise<Value> {
  return unwrap(await askWithToken(c, bearerToken(c), call));
}

export async function askWithToken<Value>(
  c: Context<Api>,
  token: string | undefined,
  call: Call<PlayerObject, Value>,
): Promise<Outcome<Value>> {
  const id = idOf(token);
  if (!id.ok) return id;
  const known = await askPlayer(c.env, id.value, (player) => player.introduce());
  if (!known.ok) return known;
  return opens(token, known.value.player) ? askPlayer(c.env, id.value, call) : NO_SUCH_PLAYER;
}

export async function readAccount(c: Context<Api>, token = bearerToken(c)): Promise<Account> {
  return unwrap(await askWithToken(c, token, (player) => player.account()));
}

function idOf(token: string | undefined): Outcome<string> {
  const id = playerIdOf(token);
  if (id) return ok(id);
  return token === undefined ? PLAYER_REQUIRED : NO_SUCH_PLAYER;
}
