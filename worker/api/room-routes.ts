import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { createChance } from "../../engine/chance.ts";
import { parseInput } from "../../engine/input.ts";
import { LANGS } from "../../engine/language.ts";
import { CODE_ALPHABET, CODE_LENGTH, parseRoomCode } from "../../engine/room-code.ts";
import { CONTEST_GAME, CONTEST_OPTIONS, ROOM_DEFAULTS } from "../../games/contests.ts";
import { GAMES } from "../../games/registry.ts";
import { deriveSecret, newSecret } from "../match/credentials.ts";
import { askRoom, type Call } from "../peers.ts";
import { MATCHES_A_LOG_PAGE } from "../room/limits.ts";
import { type HostAction, roomRequestSchema, roomSchema } from "../room/protocol.ts";
import { CODE_TAKEN, NO_SUCH_ROOM } from "../room/refusals.ts";
import type { RoomObject } from "../room/room-object.ts";
import { limit, limitGuesses } from "./allowances.ts";
import { type Api, bearerToken } from "./guards.ts";
import { RefusalError, refuseInvalid, unwrap } from "./problems.ts";
import {
  answers,
  answersWithNoBody,
  csvFile,
  langOf,
  linkNextPage,
  openSocket,
  optionalJsonBody,
  PLAYER_ONLY,
  textFile,
} from "./route-parts.ts";

export const roomRoutes = new OpenAPIHono<Api>({ defaultHook: refuseInvalid });

const CODES_TRIED = 5;
const HOST_ONLY = [{ host: [] }];

const params = z.object({ code: z.string().describe("In any case, with or without spaces or hyphens.") });
const brief = z.object({
  brief: z
    .enum(["true", "false"])
    .optional()
    .describe("Lists only the leaders, a few matches in play, and the caller's own."),
});
const shown = z.object({ room: roomSchema });

/** A malformed code wakes no object. */
function codeOf(c: Context): string {
  const code = parseRoomCode(c.req.param("code") ?? "");
  if (!code) throw new RefusalError(NO_SUCH_ROOM);
  return code;
}

async function ask<Value>(c: Context<Api>, call: Call<RoomObject, Value>, repeatable = true): Promise<Value> {
  return unwrap(await askRoom(c.env, codeOf(c), call, { repeatable }));
}

roomRoutes.openapi(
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
      const code = Array.from(
        { length: CODE_LENGTH },
        () => CODE_ALPHABET[signs.below(CODE_ALPHABET.length)],
      ).join("");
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

roomRoutes.use("/rooms/:code/*", limitGuesses);

roomRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}",
    operationId: "readRoom",
    security: [...HOST_ONLY, ...PLAYER_ONLY, {}],
    request: { params, query: brief },
    responses: answers(200, "The room. A member who was away is back by asking with their token.", shown),
  },
  async (c) =>
    c.json({
      room: await ask(c, (room) => room.read(bearerToken(c), c.req.valid("query").brief === "true")),
    }),
);

roomRoutes.openapi(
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

const HOST_ACTIONS: Record<HostAction, [operationId: string, description: string]> = {
  start: ["startRoom", "The room, with its first round paired."],
  "close-round": ["closeRound", "The room. Each unfinished match has gone to whoever had more hits."],
  end: ["endRoom", "The room, with its round closed and no more to come."],
};

for (const action of Object.keys(HOST_ACTIONS) as HostAction[]) {
  const [operationId, description] = HOST_ACTIONS[action];
  roomRoutes.openapi(
    {
      method: "post",
      path: `/rooms/{code}/${action}`,
      operationId,
      security: HOST_ONLY,
      request: { params },
      responses: answers(200, description, shown),
    },
    // Closing twice could close the next round too.
    async (c) =>
      c.json({ room: await ask(c, (room) => room.act(bearerToken(c), action), action !== "close-round") }),
  );
}

roomRoutes.openapi(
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

roomRoutes.openapi(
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

roomRoutes.openapi(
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

roomRoutes.openapi(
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

roomRoutes.openapi(
  {
    method: "get",
    path: "/rooms/{code}/live",
    operationId: "roomLive",
    request: { params, query: brief },
    responses: answersWithNoBody(101, "A WebSocket that sends RoomMessage, and may be sent RoomHello."),
  },
  (c) => ask(c, (room) => openSocket(c, room, NO_SUCH_ROOM)),
);
