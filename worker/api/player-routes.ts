import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Outcome } from "../../engine/outcome.ts";
import { byGame, gameNamed } from "../../games/registry.ts";
import { deriveSecret, newSecret, playerIdOf, playerToken } from "../match/credentials.ts";
import { showPlayer } from "../match/present.ts";
import { makerKeySchema, type Player, playerSchema, type Seated, summarySchema } from "../match/protocol.ts";
import { askObject } from "../objects.ts";
import { askPlayer, type Call } from "../peers.ts";
import type { PlayerObject } from "../player/player-object.ts";
import * as wire from "../player/protocol.ts";
import type { QuickMatchObject } from "../player/quick-match-object.ts";
import { NO_SUCH_PLAYER, PLAYER_REQUIRED } from "../player/refusals.ts";
import { limit } from "./allowances.ts";
import { type Api, bearerToken } from "./guards.ts";
import { RefusalError, refuseInvalid, unwrap } from "./problems.ts";
import {
  ANYONE_OR_PLAYER,
  answers,
  answersWithNoBody,
  callingPlayer,
  csvFile,
  jsonBody,
  langOf,
  linkNextPage,
  optionalJsonBody,
  PLAYER_ONLY,
  params,
} from "./route-parts.ts";
import { seatedSchema } from "./schemas.ts";

export const playerRoutes = new OpenAPIHono<Api>({ defaultHook: refuseInvalid });

async function askMe<Value>(c: Context<Api>, call: Call<PlayerObject, Value>): Promise<Value> {
  const token = bearerToken(c);
  const id = playerIdOf(token);
  if (!id) throw new RefusalError(token === undefined ? PLAYER_REQUIRED : NO_SUCH_PLAYER);
  return unwrap(await askPlayer(c.env, id, call));
}

const show = (player: Player): { player: Player } => ({ player: showPlayer(player) as Player });
const shown = z.object({ player: playerSchema });
const me = { path: "/players/me", security: PLAYER_ONLY };

playerRoutes.openapi(
  {
    method: "post",
    path: "/players",
    operationId: "createPlayer",
    ...optionalJsonBody(
      z.strictObject({
        name: wire.playerNameSchema.optional(),
        bot: z.boolean().optional().describe("Shown as a bot, for good."),
        key: makerKeySchema,
      }),
    ),
    responses: answers(201, "The new player, and their secret token.", shown.extend({ token: z.string() })),
  },
  async (c) => {
    await limit(c, "NEW_PLAYERS");
    const { name, bot, key = newSecret() } = c.req.valid("json");
    const token = playerToken(key);
    const player = { id: playerIdOf(token) as string, name: name || null, bot: bot || undefined };
    const made = await askPlayer(c.env, player.id, (peer: PlayerObject) => peer.create(player), {
      makes: true,
    });
    return c.json({ ...show(unwrap(made)), token }, 201);
  },
);

playerRoutes.openapi(
  { ...me, method: "get", operationId: "readPlayer", responses: answers(200, "The player.", shown) },
  async (c) => c.json(show((await askMe(c, (player) => player.introduce())).player)),
);

playerRoutes.openapi(
  {
    ...me,
    method: "patch",
    operationId: "renamePlayer",
    request: { body: jsonBody(z.strictObject({ name: wire.playerNameSchema })) },
    responses: answers(200, "The player.", shown),
  },
  async (c) => c.json(show(await askMe(c, (player) => player.rename(c.req.valid("json").name || null)))),
);

playerRoutes.openapi(
  {
    ...me,
    method: "delete",
    operationId: "deletePlayer",
    responses: answersWithNoBody(
      204,
      "The token has stopped working, and the name goes from every match and room.",
    ),
  },
  async (c) => c.body(await askMe(c, (player) => player.erase()), 204),
);

playerRoutes.openapi(
  {
    ...me,
    method: "get",
    path: "/players/me/matches",
    operationId: "listMatches",
    request: {
      query: z.object({
        open: z.enum(["true", "false"]).optional().describe("Only those that have not ended."),
        cursor: z.string().max(64).optional(),
      }),
    },
    responses: answers(
      200,
      `${wire.MATCHES_A_PAGE} matches, newest first. \`Link: rel="next"\` leads to older ones.`,
      z.object({ matches: z.array(summarySchema) }),
    ),
  },
  async (c) => {
    const query = c.req.valid("query");
    const { matches, cursor } = await askMe(c, (player) =>
      player.matches(query.open === "true", query.cursor),
    );
    linkNextPage(c, cursor, { open: query.open ?? "false" });
    return c.json({ matches });
  },
);

playerRoutes.openapi(
  {
    ...me,
    method: "post",
    path: "/players/me/matches",
    operationId: "claimSeats",
    request: {
      body: jsonBody(z.strictObject({ seats: z.array(wire.heldSeatSchema).max(wire.MAX_SEATS_CLAIMED) })),
    },
    responses: answers(
      200,
      "The matches whose seats are now the player's. A seat that has another player keeps them.",
      z.object({ claimed: z.array(z.string()) }),
    ),
  },
  async (c) => c.json({ claimed: await askMe(c, (player) => player.claim(c.req.valid("json").seats)) }),
);

playerRoutes.openapi(
  {
    ...me,
    method: "delete",
    path: "/players/me/matches/{id}",
    operationId: "removeMatch",
    request: { params },
    responses: answersWithNoBody(
      204,
      "The match is no longer listed. It still counts, and can still be opened.",
    ),
  },
  async (c) => c.body(await askMe(c, (player) => player.removeMatch(c.req.valid("param").id)), 204),
);

playerRoutes.openapi(
  {
    ...me,
    method: "get",
    path: "/players/me/matches.csv",
    operationId: "matchesCsv",
    responses: answers(
      200,
      "Every listed match, for a spreadsheet set to the language of `?lang=`.",
      z.string(),
      "text/csv",
    ),
  },
  async (c) => csvFile(c, "sobremesa-matches.csv", await askMe(c, (player) => player.matchesCsv(langOf(c)))),
);

playerRoutes.openapi(
  {
    ...me,
    method: "get",
    path: "/players/me/progress",
    operationId: "progress",
    responses: answers(
      200,
      "What the player's matches add up to. Practice and cancelled ones do not count.",
      z
        .object({ games: z.object(byGame((name) => wire.progressSchemaFor(gameNamed(name)))) })
        .meta({ id: "Progress" }),
    ),
  },
  async (c) => c.json(await askMe(c, (player) => player.progress())),
);

playerRoutes.openapi(
  {
    ...me,
    method: "get",
    path: "/players/me/habits",
    operationId: "habits",
    responses: answers(
      200,
      "What the CPU has noticed of the player, for each kind of match, the latest first.",
      z
        .object({ games: z.object(byGame((name) => wire.habitsSchemaFor(gameNamed(name)))) })
        .meta({ id: "Habits" }),
    ),
  },
  async (c) => c.json(await askMe(c, (player) => player.habits())),
);

playerRoutes.openapi(
  {
    ...me,
    method: "delete",
    path: "/players/me/habits",
    operationId: "forgetHabits",
    responses: answersWithNoBody(204, "From its next match on, the CPU knows nothing of the player."),
  },
  async (c) => c.body(await askMe(c, (player) => player.forgetHabits()), 204),
);

playerRoutes.openapi(
  {
    method: "post",
    path: "/quick-match",
    operationId: "quickMatch",
    security: ANYONE_OR_PLAYER,
    ...optionalJsonBody(z.strictObject({ key: makerKeySchema })),
    responses: answers(
      200,
      "A match that waits for a stranger, or one with the stranger who was waiting.",
      seatedSchema,
    ),
  },
  async (c) => {
    await limit(c, "NEW_MATCHES");
    const token = deriveSecret("quick-token", c.req.valid("json").key ?? newSecret());
    const { player } = await callingPlayer(c);
    const seated = await askObject<QuickMatchObject, Seated>(c.env, {
      namespace: c.env.QUICK_MATCH,
      name: "everyone",
      repeatable: true,
      // A stub's types turn tuples into arrays.
      call: (queue) => queue.pair(token, player) as Promise<Outcome<Seated>>,
    });
    return c.json(unwrap(seated));
  },
);
