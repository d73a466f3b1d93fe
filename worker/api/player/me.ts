// What the routes of the calling player share.
import type { Context } from "hono";
import { playerIdOf } from "../../durable/credentials.ts";
import { askPlayer, type Call } from "../../durable/peers.ts";
import type { PlayerObject } from "../../player/player-object.ts";
import { NO_SUCH_PLAYER, PLAYER_REQUIRED } from "../../protocol/player-refusals.ts";
import { type Api, bearerToken } from "../guards.ts";
import { RefusalError, unwrap } from "../problems.ts";
import { PLAYER_ONLY } from "../route-parts.ts";

export const me = { path: "/players/me", security: PLAYER_ONLY };

export function myId(c: Context<Api>): string {
  const token = bearerToken(c);
  const id = playerIdOf(token);
  if (!id) throw new RefusalError(token === undefined ? PLAYER_REQUIRED : NO_SUCH_PLAYER);
  return id;
}

export async function askMe<Value>(c: Context<Api>, call: Call<PlayerObject, Value>): Promise<Value> {
  return unwrap(await askPlayer(c.env, myId(c), call));
}
