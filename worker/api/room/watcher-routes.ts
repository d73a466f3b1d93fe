// What anyone with a room's code may see.
import { z } from "@hono/zod-openapi";
import { LANGS } from "../../../words/language.ts";
import { MATCHES_A_LOG_PAGE } from "../../protocol/limits.ts";
import { bearerToken } from "../guards.ts";
import {
  answers,
  answersWithNoBody,
  createRoutes,
  csvFile,
  HOST_ONLY,
  langOf,
  linkNextPage,
  openSocket,
  PLAYER_ONLY,
  textFile,
} from "../route-parts.ts";
import { ask, codeOf, params, shown } from "./by-code.ts";

export const watcherRoutes = createRoutes();

const brief = z.object({
  brief: z
    .enum(["true", "false"])
    .optional()
    .describe("Lists only the leaders, a few matches in play, and the caller's own."),
});

const passive = z
  .enum(["true", "false"])
  .optional()
  .describe("Counts as presence, but brings back no member who walked away.");

watcherRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}",
    operationId: "readRoom",
    security: [...HOST_ONLY, ...PLAYER_ONLY, {}],
    request: { params, query: brief.extend({ passive }) },
    responses: answers(
      200,
      "The room. A member who was away is back by asking with their token.",
      shown.extend({ now: z.iso.datetime().describe("The server's time.") }),
    ),
  },
  async (c) => {
    const query = c.req.valid("query");
    const asked = { brief: query.brief === "true", passive: query.passive === "true" };
    const room = await ask(c, (room) => room.read(bearerToken(c), asked));
    return c.json({ room, now: new Date().toISOString() });
  },
);

watcherRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}/live",
    operationId: "roomLive",
    request: { params, query: brief },
    responses: answersWithNoBody(101, "A WebSocket that sends RoomMessage, and may be sent RoomHello."),
  },
  (c) => ask(c, (room) => openSocket(c, room)),
);

watcherRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}/standings.csv",
    operationId: "standingsCsv",
    request: { params },
    responses: answers(
      200,
      "The standings, for a spreadsheet set to the language of `?lang=`.",
      z.string(),
      "text/csv",
    ),
  },
  async (c) => csvFile(c, `sobremesa-${codeOf(c)}.csv`, await ask(c, (room) => room.standingsCsv(langOf(c)))),
);

watcherRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}/log",
    operationId: "roomLog",
    request: {
      params,
      query: z.object({
        lang: z.enum(LANGS).default("en"),
        cursor: z.coerce.number().int().min(0).default(0),
      }),
    },
    responses: answers(
      200,
      `The logs of ${MATCHES_A_LOG_PAGE} of its matches, in the order paired. \`Link: rel="next"\` leads to more.`,
      z.string(),
      "text/plain",
    ),
  },
  async (c) => {
    const { lang, cursor } = c.req.valid("query");
    const { text, next } = await ask(c, (room) => room.log(lang, cursor));
    linkNextPage(c, next?.toString(), { lang });
    return textFile(c, `sobremesa-${codeOf(c)}.log`, text);
  },
);
