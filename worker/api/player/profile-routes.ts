// Making, naming and deleting a player.
import { z } from "@hono/zod-openapi";
import { newSecret, playerIdOf, playerToken } from "../../durable/credentials.ts";
import { askPlayer } from "../../durable/peers.ts";
import { showPlayer } from "../../match/present.ts";
import type { PlayerObject } from "../../player/player-object.ts";
import { makerKeySchema, type Player, playerSchema } from "../../protocol/match.ts";
import * as wire from "../../protocol/player.ts";
import { limit } from "../allowances.ts";
import { unwrap } from "../problems.ts";
import { answers, answersWithNoBody, createRoutes, jsonBody, optionalJsonBody } from "../route-parts.ts";
import { askMe, me, myId, readAccount } from "./me.ts";

export const profileRoutes = createRoutes();

const show = (player: Player): { player: Player } => ({ player: showPlayer(player) as Player });
const shown = z.object({ player: playerSchema });

profileRoutes.openapi(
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

profileRoutes.openapi(
  {
    ...me,
    method: "get",
    operationId: "readPlayer",
    responses: answers(200, "The player.", wire.accountSchema),
  },
  async (c) => c.json(await readAccount(c)),
);

profileRoutes.openapi(
  {
    ...me,
    method: "patch",
    operationId: "renamePlayer",
    request: { body: jsonBody(z.strictObject({ name: wire.playerNameSchema })) },
    responses: answers(200, "The player.", shown),
  },
  async (c) => {
    await limit(c, "NEW_NAMES", myId(c));
    return c.json(show(await askMe(c, (player) => player.rename(c.req.valid("json").name || null))));
  },
);

profileRoutes.openapi(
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
