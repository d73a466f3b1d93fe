// A player's list of matches.
import { OpenAPIHono, z } from "@hono/zod-openapi";
import { summarySchema } from "../../protocol/match.ts";
import * as wire from "../../protocol/player.ts";
import type { Api } from "../guards.ts";
import { refuseInvalid } from "../problems.ts";
import {
  answers,
  answersWithNoBody,
  csvFile,
  jsonBody,
  langOf,
  linkNextPage,
  params,
} from "../route-parts.ts";
import { askMe, me } from "./me.ts";

export const historyRoutes = new OpenAPIHono<Api>({ defaultHook: refuseInvalid });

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
