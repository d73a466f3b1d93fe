// A player's matches, what they add up to, and what the CPU has made of them.

import { z } from "@hono/zod-openapi";
import { byGame, gameNamed } from "../../../games/registry.ts";
import { summarySchema } from "../../protocol/match.ts";
import * as wire from "../../protocol/player.ts";
import {
  answers,
  answersWithNoBody,
  createRoutes,
  csvFile,
  jsonBody,
  langOf,
  linkNextPage,
  params,
} from "../route-parts.ts";
import { askMe, me } from "./me.ts";

export const historyRoutes = createRoutes();

historyRoutes.openapi(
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

historyRoutes.openapi(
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

historyRoutes.openapi(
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

historyRoutes.openapi(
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

historyRoutes.openapi(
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

historyRoutes.openapi(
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

historyRoutes.openapi(
  {
    ...me,
    method: "delete",
    path: "/players/me/habits",
    operationId: "forgetHabits",
    responses: answersWithNoBody(204, "From its next match on, the CPU knows nothing of the player."),
  },
  async (c) => c.body(await askMe(c, (player) => player.forgetHabits()), 204),
);
