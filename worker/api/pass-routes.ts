// Passes and recovery codes, which a player and a room's host have alike.
import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { longerTokenHash } from "../durable/credentials.ts";
import { askRoom } from "../durable/peers.ts";
import { makerKeySchema } from "../protocol/match.ts";
import { issuedPassSchema, openingSchema, renewalSchema } from "../protocol/pass.ts";
import { accountSchema } from "../protocol/player.ts";
import type { RoomObject } from "../room/room-object.ts";
import type { Api } from "./guards.ts";
import { issuePass, type Keeper, redeem, renewRecoveryCode } from "./passes.ts";
import { askWithToken, me, readAccount } from "./player/me.ts";
import { codeOf, params } from "./room/by-code.ts";
import { answers, createRoutes, HOST_ONLY, jsonBody, optionalJsonBody } from "./route-parts.ts";

export const passRoutes = createRoutes();

function playerKeeper(c: Context<Api>): Keeper {
  return {
    scope: "player",
    recovery: (token) => askWithToken(c, token, (player) => player.recovery()),
    renewRecovery: (token, id) =>
      askWithToken(c, token, (player) => player.renewRecovery(id, longerTokenHash(token))),
  };
}

function roomKeeper(c: Context<Api>): Keeper {
  const code = codeOf(c);
  return {
    scope: code,
    recovery: (token) => askRoom(c.env, code, (room: RoomObject) => room.recovery(token)),
    renewRecovery: (token, id) => askRoom(c.env, code, (room: RoomObject) => room.renewRecovery(token, id)),
  };
}

const KEEPERS = [
  { ...me, name: "Player", keeperOf: playerKeeper, params: undefined },
  { path: "/rooms/{code}", security: HOST_ONLY, name: "Host", keeperOf: roomKeeper, params },
];

for (const { path, security, name, keeperOf, params } of KEEPERS) {
  const { middleware, request } = optionalJsonBody(z.strictObject({ key: makerKeySchema }));
  const route = { method: "post", security, middleware, request: { ...request, params } } as const;

  passRoutes.openapi(
    {
      ...route,
      path: `${path}/passes`,
      operationId: `create${name}Pass`,
      responses: answers(201, "A pass for another device. It works once, for ten minutes.", issuedPassSchema),
    },
    async (c) => c.json(await issuePass(c, keeperOf(c), c.req.valid("json").key), 201),
  );

  passRoutes.openapi(
    {
      ...route,
      path: `${path}/recovery-code`,
      operationId: `renew${name}RecoveryCode`,
      responses: answers(
        201,
        "A new recovery code, which cannot be shown again. The one before has stopped working.",
        renewalSchema,
      ),
    },
    async (c) => c.json(await renewRecoveryCode(c, keeperOf(c), c.req.valid("json").key), 201),
  );
}

passRoutes.openapi(
  {
    method: "post",
    path: "/players/open",
    operationId: "openPlayer",
    request: { body: jsonBody(openingSchema) },
    responses: answers(200, "The player, and their token.", accountSchema.extend({ token: z.string() })),
  },
  async (c) => {
    const { secret, key } = c.req.valid("json");
    const token = await redeem(c, playerKeeper(c), secret, key);
    return c.json({ ...(await readAccount(c, token)), token });
  },
);

passRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/open",
    operationId: "openRoom",
    request: { params, body: jsonBody(openingSchema) },
    responses: answers(200, "The host's token.", z.object({ token: z.string() })),
  },
  async (c) => {
    const { secret, key } = c.req.valid("json");
    return c.json({ token: await redeem(c, roomKeeper(c), secret, key) });
  },
);
