// What must not compile. `npm run typecheck` fails if one of these does.
import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Api } from "../../client/api.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { answers } from "../../worker/api/route-parts.ts";

declare const api: Api<Battleship>;
// @ts-expect-error: another game's name.
api.create("enchant");

const route = { method: "get", path: "/", responses: answers(200, "", z.object({ size: z.int() })) } as const;
new OpenAPIHono().openapi(route, (c) => c.json({ size: 1 }));
// @ts-expect-error: an answer that its schema does not describe.
new OpenAPIHono().openapi(route, (c) => c.json({ size: "1" }));
// @ts-expect-error: another status.
new OpenAPIHono().openapi(route, (c) => c.json({ size: 1 }, 201));
