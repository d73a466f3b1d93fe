// What a player's matches add up to, and what the CPU has made of them.
import { OpenAPIHono, z } from "@hono/zod-openapi";
import { byGame, gameNamed } from "../../../games/registry.ts";
import * as wire from "../../protocol/player.ts";
import type { Api } from "../guards.ts";
import { refuseInvalid } from "../problems.ts";
import { answers, answersWithNoBody } from "../route-parts.ts";
import { askMe, me } from "./me.ts";

export const progressRoutes = new OpenAPIHono<Api>({ defaultHook: refuseInvalid });

progressRoutes.openapi(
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

progressRoutes.openapi(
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

progressRoutes.openapi(
  {
    ...me,
    method: "delete",
    path: "/players/me/habits",
    operationId: "forgetHabits",
    responses: answersWithNoBody(204, "From its next match on, the CPU knows nothing of the player."),
  },
  async (c) => c.body(await askMe(c, (player) => player.forgetHabits()), 204),
);
