// Finding a stranger to play.
import { z } from "@hono/zod-openapi";
import type { Outcome } from "../../../engine/outcome.ts";
import { deriveSecret, newSecret } from "../../durable/credentials.ts";
import { askObject } from "../../durable/objects.ts";
import type { QuickMatchObject } from "../../player/quick-match-object.ts";
import { makerKeySchema, type Seated } from "../../protocol/match.ts";
import { limit } from "../allowances.ts";
import { unwrap } from "../problems.ts";
import { ANYONE_OR_PLAYER, answers, callingPlayer, createRoutes, optionalJsonBody } from "../route-parts.ts";
import { seatedSchema } from "../schemas.ts";

export const quickMatchRoutes = createRoutes();

quickMatchRoutes.openapi(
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
