// Pieces that the routes' definitions share.
import { type RouteConfig, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Outcome } from "../../engine/outcome.ts";
import { ID_PATTERN } from "../match/credentials.ts";
import type { MatchObject } from "../match/match-object.ts";
import { NO_SUCH_MATCH } from "../match/refusals.ts";
import { askObject } from "../objects.ts";
import type { Api } from "./guards.ts";
import { RefusalError, unwrap } from "./problems.ts";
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

const REFUSAL = {
  description: "A refusal. Unless it is a 500, it changed nothing.",
  content: { "application/problem+json": { schema: problemSchema } },
};

type Answers<Status extends number, Content> = Record<Status, { description: string; content: Content }>;

/** Keeps the status and the schema in its type, so that a route's handler is checked against them. */
export function answers<
  Status extends number,
  Schema extends z.ZodType,
  Type extends string = "application/json",
>(
  status: Status,
  description: string,
  schema: Schema,
  type = "application/json" as Type,
): Answers<Status, Record<Type, { schema: Schema }>> {
  const responses = { [status]: { description, content: { [type]: { schema } } }, default: REFUSAL };
  return responses as unknown as Answers<Status, Record<Type, { schema: Schema }>>;
}

export function answersWithNoBody(status: 101 | 204, description: string): RouteConfig["responses"] {
  return { [status]: { description }, default: REFUSAL };
}

/** Asks the match in the path, and gives its answer or throws its refusal. A malformed id wakes no object. */
export async function askMatch<Value>(
  c: Context<Api>,
  call: (match: DurableObjectStub<MatchObject>) => Promise<Outcome<Value>>,
  { id = c.req.param("id") ?? "", repeatable = true } = {},
): Promise<Value> {
  if (!ID_PATTERN.test(id)) throw new RefusalError(NO_SUCH_MATCH);
  const namespace = c.env.MATCHES;
  return unwrap(await askObject(c.env, { namespace, name: id, missing: NO_SUCH_MATCH, repeatable, call }));
}
