// What the routes of the room in the path share.
import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { parseRoomCode } from "../../../engine/room-code.ts";
import { askRoom, type Call } from "../../durable/peers.ts";
import { roomSchema } from "../../protocol/room.ts";
import { NO_SUCH_ROOM } from "../../protocol/room-refusals.ts";
import type { RoomObject } from "../../room/room-object.ts";
import type { Api } from "../guards.ts";
import { RefusalError, unwrap } from "../problems.ts";

export const params = z.object({
  code: z.string().describe("In any case, with or without spaces or hyphens."),
});
export const shown = z.object({ room: roomSchema });

/** A malformed code wakes no object. */
export function codeOf(c: Context): string {
  const code = parseRoomCode(c.req.param("code") ?? "");
  if (!code) throw new RefusalError(NO_SUCH_ROOM);
  return code;
}

export async function ask<Value>(
  c: Context<Api>,
  call: Call<RoomObject, Value>,
  repeatable = true,
): Promise<Value> {
  return unwrap(await askRoom(c.env, codeOf(c), call, { repeatable }));
}
