import { z } from "@hono/zod-openapi";
import { GAME_NAMES, gameNamed } from "../../games/registry.ts";
import { deriveId, deriveSecret, newSecret } from "../durable/credentials.ts";
import { PRESENCE_MS } from "../protocol/limits.ts";
import { limit } from "./allowances.ts";
import { bearerToken } from "./guards.ts";
import {
  ANYONE_OR_PLAYER,
  answers,
  answersWithNoBody,
  askMatch,
  callingPlayer,
  createRoutes,
  jsonBody,
  openSocket,
  params,
  SEAT_ONLY,
  SEAT_OR_SPECTATOR,
} from "./route-parts.ts";
import * as schemas from "./schemas.ts";

export const matchRoutes = createRoutes();

matchRoutes.openapi(
  {
    method: "post",
    path: "/matches",
    operationId: "createMatch",
    security: ANYONE_OR_PLAYER,
    request: { body: jsonBody(schemas.matchRequestSchema) },
    responses: answers(201, "The new match, with the token of seat 0.", schemas.seatedSchema),
  },
  async (c) => {
    await limit(c, "NEW_MATCHES");
    const { key = newSecret(), ...request } = c.req.valid("json");
    const { game, options, seed } = request;
    const { player, memory } = await callingPlayer(c, { game, options });
    const id = deriveId("match-id", key);
    const secrets = { token: deriveSecret("match-token", key), invite: deriveSecret("match-invite", key) };
    // The same seed must give the same match, whoever plays it.
    const maker = { id, ...secrets, player, memory: seed === undefined ? memory : undefined };
    const seated = await askMatch(c, (match) => match.create(request, maker), { id, makes: true });
    return c.json(seated, 201, { location: `/api/matches/${id}` });
  },
);

matchRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}",
    operationId: "readMatch",
    security: SEAT_OR_SPECTATOR,
    request: { params, query: z.object({ after: z.coerce.number().int().min(0).optional() }) },
    responses: answers(
      200,
      "The match, with the events after `after`, and who is there.",
      schemas.readingSchema,
    ),
  },
  async (c) => c.json(await askMatch(c, (match) => match.read(bearerToken(c), c.req.valid("query").after))),
);

matchRoutes.openapi(
  {
    method: "post",
    path: "/matches/{id}/moves",
    operationId: "move",
    security: SEAT_ONLY,
    request: { params, body: jsonBody(schemas.moveBodySchema) },
    responses: answers(
      200,
      "The match, with the events of the move and the answer to it.",
      schemas.updateSchema,
    ),
  },
  async (c) => {
    const request = c.req.valid("json");
    const repeatable = request.key !== undefined;
    return c.json(await askMatch(c, (match) => match.move(bearerToken(c), request), { repeatable }));
  },
);

matchRoutes.openapi(
  {
    method: "post",
    path: "/matches/{id}/join",
    operationId: "join",
    security: ANYONE_OR_PLAYER,
    request: { params, body: jsonBody(schemas.joinRequestSchema) },
    responses: answers(200, "The match, with the token of seat 1.", schemas.seatedSchema),
  },
  async (c) => {
    const { invite, key = newSecret() } = c.req.valid("json");
    const { player } = await callingPlayer(c);
    return c.json(await askMatch(c, (match) => match.join(invite, key, player)));
  },
);

matchRoutes.openapi(
  {
    method: "post",
    path: "/matches/{id}/rematch",
    operationId: "rematch",
    security: SEAT_ONLY,
    request: { params },
    responses: answers(200, "The next match, with the token of the same seat.", schemas.seatedSchema),
  },
  async (c) => {
    await limit(c, "NEW_MATCHES");
    return c.json(await askMatch(c, (match) => match.rematch(bearerToken(c))));
  },
);

/** Every game's parameters, as text: only the match knows which game's schema is to read them. */
const hintQuery = z.object(
  Object.fromEntries(
    GAME_NAMES.flatMap((name) =>
      Object.entries(gameNamed(name).schemas.hintQuery.shape).map(([field, { description }]) => [
        field,
        z
          .string()
          .optional()
          .describe(`For ${name}. ${description ?? ""}`),
      ]),
    ),
  ),
);

matchRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}/hint",
    operationId: "hint",
    security: SEAT_ONLY,
    request: { params, query: hintQuery },
    responses: answers(200, "The best move, and the figures behind it.", schemas.hintSchema),
  },
  async (c) => c.json(await askMatch(c, (match) => match.hint(bearerToken(c), c.req.valid("query")))),
);

matchRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}/record",
    operationId: "record",
    request: { params },
    responses: answers(200, "All that is needed to replay and check an ended match.", schemas.recordSchema),
  },
  async (c) => c.json(await askMatch(c, (match) => match.record())),
);

matchRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}/review",
    operationId: "review",
    request: { params },
    responses: answers(200, "The moves of an ended match beside the best on offer.", schemas.reviewSchema),
  },
  async (c) => c.json(await askMatch(c, (match) => match.review())),
);

const liveQuerySchema = z.object({
  pingSeconds: z.coerce
    .number()
    .min(1)
    .max(PRESENCE_MS / 1000)
    .optional()
    .describe("How often the socket will ping. With it, a short outage across a deadline costs no turn."),
});

matchRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}/live",
    operationId: "live",
    request: { params, query: liveQuerySchema },
    responses: answersWithNoBody(
      101,
      "A WebSocket that takes ClientMessage and sends ServerMessage. A brief hello asks for patches.",
    ),
  },
  (c) => askMatch(c, (match) => openSocket(c, match)),
);
