// Making a room, running it and erasing it.
import { z } from "@hono/zod-openapi";
import { createChance } from "../../../engine/chance.ts";
import { parseInput } from "../../../engine/input.ts";
import { drawRoomCode } from "../../../engine/room-code.ts";
import { CONTEST_GAME, CONTEST_OPTIONS, ROOM_DEFAULTS } from "../../../games/contests.ts";
import { GAMES } from "../../../games/registry.ts";
import { deriveSecret, newSecret } from "../../durable/credentials.ts";
import { askRoom } from "../../durable/peers.ts";
import { type HostAction, roomRequestSchema, startRequestSchema } from "../../protocol/room.ts";
import { CODE_TAKEN } from "../../protocol/room-refusals.ts";
import type { RoomObject } from "../../room/room-object.ts";
import { limit } from "../allowances.ts";
import { bearerToken } from "../guards.ts";
import { RefusalError, unwrap } from "../problems.ts";
import {
  answers,
  answersWithNoBody,
  createRoutes,
  HOST_ONLY,
  jsonBody,
  optionalJsonBody,
} from "../route-parts.ts";
import { ask, params, shown } from "./by-code.ts";

export const hostRoutes = createRoutes();

const CODES_TRIED = 5;

hostRoutes.openapi(
  {
    method: "post",
    path: "/rooms",
    operationId: "createRoom",
    ...optionalJsonBody(roomRequestSchema),
    responses: answers(201, "The new room, and the host's token.", shown.extend({ token: z.string() })),
  },
  async (c) => {
    await limit(c, "NEW_MATCHES");
    const { key = newSecret(), name, options: asked, ...rest } = c.req.valid("json");
    const options = parseInput(
      GAMES[CONTEST_GAME].schemas.options,
      { ...ROOM_DEFAULTS, ...asked, ...CONTEST_OPTIONS },
      "options",
    );
    const rules = { name: name || null, options: unwrap(options), ...rest };
    const token = deriveSecret("host-token", key);
    const signs = createChance(token)("codes");
    for (let tried = 0; tried < CODES_TRIED; tried++) {
      const code = drawRoomCode(signs);
      const made = await askRoom(c.env, code, (room: RoomObject) => room.create(code, token, rules), {
        makes: true,
      });
      if (made.ok || made.refusal.code !== CODE_TAKEN.refusal.code) {
        return c.json({ room: unwrap(made), token }, 201, { location: `/api/rooms/${code}` });
      }
    }
    throw new RefusalError(CODE_TAKEN);
  },
);

const starting = optionalJsonBody(startRequestSchema);

hostRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/start",
    operationId: "startRoom",
    security: HOST_ONLY,
    ...starting,
    request: { params, ...starting.request },
    responses: answers(200, "The room, with its first round paired.", shown),
  },
  async (c) =>
    c.json({ room: await ask(c, (room) => room.start(bearerToken(c), c.req.valid("json").rounds)) }),
);

type PlainAction = Exclude<HostAction, "start">;

const HOST_ACTIONS: Record<PlainAction, [operationId: string, description: string]> = {
  pause: ["pauseRoom", "The room, with every clock and all pairing stopped."],
  resume: ["resumeRoom", "The room, going on. Each turn starts in full."],
  end: ["endRoom", "The room, with its round closed and no more to come."],
};

for (const action of Object.keys(HOST_ACTIONS) as PlainAction[]) {
  const [operationId, description] = HOST_ACTIONS[action];
  hostRoutes.openapi(
    {
      method: "post",
      path: `/rooms/{code}/${action}`,
      operationId,
      security: HOST_ONLY,
      request: { params },
      responses: answers(200, description, shown),
    },
    async (c) => c.json({ room: await ask(c, (room) => room.act(bearerToken(c), action)) }),
  );
}

const closing = optionalJsonBody(
  z.object({ round: z.int().min(1).optional().describe("If it is already closed, nothing changes.") }),
);

hostRoutes.openapi(
  {
    method: "post",
    path: "/rooms/{code}/close-round",
    operationId: "closeRound",
    security: HOST_ONLY,
    ...closing,
    request: { params, ...closing.request },
    responses: answers(200, "The room. Each unfinished match has gone to whoever had more hits.", shown),
  },
  async (c) => {
    const { round } = c.req.valid("json");
    // With no round named, closing twice could close the next one too.
    return c.json({
      room: await ask(c, (room) => room.closeRound(bearerToken(c), round), round !== undefined),
    });
  },
);

hostRoutes.openapi(
  {
    method: "put",
    path: "/rooms/{code}/matches/{id}/result",
    operationId: "overruleResult",
    security: HOST_ONLY,
    request: {
      params: params.extend({ id: z.string().describe("The id of a match that has ended.") }),
      body: jsonBody(
        z.strictObject({ winner: z.string().nullable().describe("A member's id, or null for a draw.") }),
      ),
    },
    responses: answers(
      200,
      "The room, with new standings. The match and its record stay as they were.",
      shown,
    ),
  },
  async (c) => {
    const [{ id }, { winner }] = [c.req.valid("param"), c.req.valid("json")];
    return c.json({ room: await ask(c, (room) => room.overrule(bearerToken(c), id, winner)) });
  },
);

hostRoutes.openapi(
  {
    method: "delete",
    path: "/rooms/{code}",
    operationId: "eraseRoom",
    security: HOST_ONLY,
    request: { params },
    responses: answersWithNoBody(204, "The room is gone. Its matches are stopped, and keep no names."),
  },
  async (c) => c.body(await ask(c, (room) => room.erase(bearerToken(c))), 204),
);
