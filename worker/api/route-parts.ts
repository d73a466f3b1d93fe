// Pieces that the routes' definitions share.
import { OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler, TypedResponse } from "hono";
import { invalid } from "../../engine/input.ts";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { ID_PATTERN, opens, playerIdOf } from "../durable/credentials.ts";
import * as peers from "../durable/peers.ts";
import type { MatchObject } from "../match/match-object.ts";
import { NO_SUCH_MATCH } from "../protocol/match-refusals.ts";
import { type Api, bearerToken } from "./guards.ts";
import { RefusalError, unwrap } from "./problems.ts";
import { UPGRADE_REQUIRED } from "./refusals.ts";
import { problemSchema } from "./schemas.ts";

export function createRoutes(): OpenAPIHono<Api> {
  return new OpenAPIHono<Api>({
    defaultHook(result) {
      if (!result.success) throw new RefusalError(invalid(result.error));
    },
  });
}

export const params = z.object({ id: z.string().describe("The match's id.") });

type Security = Record<string, string[]>[];
export const SEAT_ONLY: Security = [{ seat: [] }, { player: [] }];
export const PLAYER_ONLY: Security = [{ player: [] }];
export const HOST_ONLY: Security = [{ host: [] }];
export const ANYONE_OR_PLAYER: Security = [{}, ...PLAYER_ONLY];
export const SEAT_OR_SPECTATOR: Security = [...SEAT_ONLY, {}];
export const OPEN_OR_LOG_SECRET: Security = [{}, { logSecret: [] }];

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
): { required: true; content: { "application/json": { schema: Schema } } } {
  return { required: true, content: { "application/json": { schema } } };
}

/** For a route whose every field is optional: no body at all is an empty one. */
export function optionalJsonBody<Schema extends z.ZodType>(
  schema: Schema,
): {
  middleware: MiddlewareHandler;
  request: { body: { required: false; content: { "application/json": { schema: Schema } } } };
} {
  return {
    async middleware(c, next) {
      c.req.raw = new Request(c.req.raw, { body: (await c.req.raw.text()) || "{}" });
      await next();
    },
    request: { body: { ...jsonBody(schema), required: false } },
  };
}

const REFUSAL = {
  description: "A refusal. Unless it is a 500 or `busy`, it changed nothing.",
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
  call: peers.Call<MatchObject, Value>,
  { id = c.req.param("id") ?? "", ...asking }: peers.Asking & { id?: string } = {},
): Promise<Value> {
  if (!ID_PATTERN.test(id)) throw new RefusalError(NO_SUCH_MATCH);
  return unwrap(await peers.askMatch(c.env, id, call, asking));
}

/** The player whose token came with a request to take a seat. Any other token is passed over. */
export async function callingPlayer(
  c: Context<Api>,
  terms?: peers.MatchKind,
): Promise<Partial<peers.Introduction>> {
  const id = playerIdOf(bearerToken(c));
  if (!id) return {};
  const known = await peers.askPlayer(c.env, id, (player) => player.introduce(terms));
  if (known.ok) return opens(bearerToken(c), known.value.player) ? known.value : {};
  return known.refusal.status >= 500 ? unwrap(known) : {};
}

export function langOf(c: Context): Lang {
  return c.get("language") as Lang;
}

export async function openSocket(
  c: Context,
  object: { fetch(request: Request): Response | Promise<Response> },
): Promise<Outcome<Response>> {
  if (c.req.header("upgrade")?.toLowerCase() !== "websocket") return UPGRADE_REQUIRED;
  const headers = { upgrade: "websocket", "accept-language": langOf(c) };
  const answer = await object.fetch(new Request(c.req.url, { headers }));
  // A copy, because a fetched response's headers cannot be added to.
  return answer.webSocket ? ok(new Response(null, answer)) : answer.json<Refused>();
}

/** `query` is what the next page has in common with this one. */
export function linkNextPage(c: Context, cursor: string | undefined, query: Record<string, string>): void {
  const { pathname } = new URL(c.req.url);
  if (cursor) c.header("link", `<${pathname}?${new URLSearchParams({ ...query, cursor })}>; rel="next"`);
}

export function textFile(
  c: Context,
  name: string,
  text: string,
): Response & TypedResponse<string, 200, "text"> {
  return c.text(text, 200, { "content-disposition": `inline; filename="${name}"` });
}

export function csvFile(c: Context, name: string, csv: string): Response {
  return c.body(csv, 200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${name}"`,
  });
}
