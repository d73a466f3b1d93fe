// Coming into a room, and going out of it.
import { z } from "@hono/zod-openapi";
import { rejoinCodeSchema, removedMemberSchema } from "../../protocol/room.ts";
import { limit } from "../allowances.ts";
import { bearerToken } from "../guards.ts";
import { answers, createRoutes, HOST_ONLY, jsonBody, PLAYER_ONLY } from "../route-parts.ts";
import { ask, params, shown } from "./by-code.ts";

export const memberRoutes = createRoutes();

const memberParams = params.extend({ id: z.string().describe("The member's id.") });

memberRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/join",
    operationId: "joinRoom",
    security: PLAYER_ONLY,
    request: { params },
    responses: answers(200, "The room. Joining again only takes the name that the player has now.", shown),
  },
  async (c) => c.json({ room: await ask(c, (room) => room.join(bearerToken(c))) }),
);

memberRoutes.openapi(
  {
    method: "delete",
    path: "/rooms/{code}/members/{id}",
    operationId: "removeMember",
    security: [...HOST_ONLY, ...PLAYER_ONLY],
    request: { params: memberParams },
    responses: answers(
      200,
      "The room. One whom the host removed loses their name there and any match in play, and cannot join again.",
      shown,
    ),
  },
  async (c) =>
    c.json({ room: await ask(c, (room) => room.removeMember(bearerToken(c), c.req.valid("param").id)) }),
);

memberRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}/removed",
    operationId: "listRemovedMembers",
    security: HOST_ONLY,
    request: { params },
    responses: answers(
      200,
      "Those whose removal can be undone, under the names that they had.",
      z.object({ members: z.array(removedMemberSchema) }),
    ),
  },
  async (c) => c.json({ members: await ask(c, (room) => room.removedMembers(bearerToken(c))) }),
);

memberRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/members/{id}/restore",
    operationId: "restoreMember",
    security: HOST_ONLY,
    request: { params: memberParams },
    responses: answers(200, "The room. One who was removed has their name and their place again.", shown),
  },
  async (c) =>
    c.json({ room: await ask(c, (room) => room.restoreMember(bearerToken(c), c.req.valid("param").id)) }),
);

memberRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/members/{id}/rejoin-code",
    operationId: "issueRejoinCode",
    security: HOST_ONLY,
    request: { params: memberParams },
    responses: answers(
      201,
      "A rejoin code with which another player takes this member's place.",
      rejoinCodeSchema,
    ),
  },
  async (c) =>
    c.json(await ask(c, (room) => room.issueRejoinCode(bearerToken(c), c.req.valid("param").id)), 201),
);

memberRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/rejoin",
    operationId: "rejoinRoom",
    security: PLAYER_ONLY,
    request: { params, body: jsonBody(z.strictObject({ rejoinCode: z.string() })) },
    responses: answers(200, "The room. The player has the member's name, points and match in play.", shown),
  },
  async (c) => {
    // Knowing the room's code must not make guesses at this one free.
    await limit(c, "WRONG_CODES");
    const { rejoinCode } = c.req.valid("json");
    return c.json({ room: await ask(c, (room) => room.join(bearerToken(c), rejoinCode)) });
  },
);
