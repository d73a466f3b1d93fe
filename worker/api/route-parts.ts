// Pieces that the routes' definitions share.
import { type RouteConfig, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { ID_PATTERN } from "../match/credentials.ts";
import type { MatchObject } from "../match/match-object.ts";
import { NO_SUCH_MATCH } from "../match/refusals.ts";
import type { Api } from "./guards.ts";
import { RefusalError } from "./problems.ts";
import { problemSchema } from "./schemas.ts";

export const params = z.object({ id: z.string().describe("The match's id.") });

type Security = Record<string, string[]>[];
export const SEAT_ONLY: Security = [{ seat: [] }];
export const SEAT_OR_SPECTATOR: Security = [{ seat: [] }, {}];
export const OPEN_OR_LOG_SECRET: Security = [{}, { logSecret: [] }];

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
): { required: true; content: { "application/json": { schema: Schema } } } {
  return { required: true, content: { "application/json": { schema } } };
}

export function answers(
  status: number,
  description: string,
  schema?: z.ZodType,
  type = "application/json",
): RouteConfig["responses"] {
  return {
    [status]: { description, content: schema && { [type]: { schema } } },
    default: {
      description: "A refusal. It changed nothing.",
      content: { "application/problem+json": { schema: problemSchema } },
    },
  };
}

/** The object of the match in the path. A malformed id wakes none. */
export function matchOf(c: Context<Api>): DurableObjectStub<MatchObject> {
  const id = c.req.param("id") ?? "";
  if (!ID_PATTERN.test(id)) throw new RefusalError(NO_SUCH_MATCH);
  return c.env.MATCHES.getByName(id);
}
