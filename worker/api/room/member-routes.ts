// Coming into a room, and going out of it.
import { z } from "@hono/zod-openapi";
import { bearerToken } from "../guards.ts";
import { answers, createRoutes, HOST_ONLY, PLAYER_ONLY } from "../route-parts.ts";
import { ask, params, shown } from "./by-code.ts";

export const memberRoutes = createRoutes();

memberRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/join",
    operationId: "joinRoom",
    security: PLAYER_ONLY,
    request: { params },
    responses: answers(200, "The room. Joining again changes nothing.", shown),
  },
  async (c) => c.json({ room: await ask(c, (room) => room.join(bearerToken(c))) }),
);

memberRoutes.openapi(
  {
    method: "delete",
    path: "/rooms/{code}/members/{id}",
    operationId: "removeMember",
    security: [...HOST_ONLY, ...PLAYER_ONLY],
    request: { params: params.extend({ id: z.string().describe("The member's id.") }) },
    responses: answers(
      200,
      "The room. One whom the host removed loses their name there, and cannot come back.",
      shown,
    ),
  },
  async (c) =>
    c.json({ room: await ask(c, (room) => room.removeMember(bearerToken(c), c.req.valid("param").id)) }),
);
