import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context, TypedResponse } from "hono";
import { sha256Hex } from "../../engine/chance.ts";
import { LANGS } from "../../engine/language.ts";
import type { LogEntry } from "../log/entry.ts";
import { makeLines } from "../log/lines.ts";
import { type LogPage, MATCHES_A_PAGE, readPage } from "../log/page.ts";
import { type Api, bearerToken } from "./guards.ts";
import { RefusalError, refuseInvalid } from "./problems.ts";
import { LOG_CLOSED, LOG_UNAVAILABLE, WRONG_CURSOR } from "./refusals.ts";
import { answers, askMatch, OPEN_OR_LOG_SECRET, params } from "./route-parts.ts";

export const logRoutes = new OpenAPIHono<Api>({ defaultHook: refuseInvalid });

const lang = z.enum(LANGS).default("en");

logRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}/log",
    operationId: "matchLog",
    request: { params, query: z.object({ lang }) },
    responses: answers(200, "The match's log, one line an action.", z.string(), "text/plain"),
  },
  async (c) => {
    const entry = await askMatch(c, (match) => match.logEntry());
    return textFile(c, `sobremesa-${entry.id}.log`, makeLines(entry, c.req.valid("query").lang));
  },
);

logRoutes.openapi(
  {
    method: "get",
    path: "/log",
    operationId: "log",
    security: OPEN_OR_LOG_SECRET,
    request: { query: z.object({ lang, cursor: z.string().max(2048).optional() }) },
    responses: answers(
      200,
      `The logs of ${MATCHES_A_PAGE} matches, newest first. \`Link: rel="next"\` leads to older ones.`,
      z.string(),
      "text/plain",
    ),
  },
  async (c) => {
    const secret = c.env.LOG_SECRET?.trim();
    // Hashes are compared, so the time taken says nothing of the secret.
    if (secret && sha256Hex(bearerToken(c) ?? "") !== sha256Hex(secret)) throw new RefusalError(LOG_CLOSED);
    const query = c.req.valid("query");
    const { entries, cursor } = await loadPage(c, query.cursor);
    if (cursor)
      c.header("link", `</api/log?${new URLSearchParams({ lang: query.lang, cursor })}>; rel="next"`);
    return textFile(c, "sobremesa.log", entries.map((entry) => makeLines(entry, query.lang)).join(""));
  },
);

async function loadPage(c: Context<Api>, cursor?: string): Promise<LogPage> {
  const entryOf = (id: string): Promise<LogEntry> => askMatch(c, (match) => match.logEntry(), { id });
  try {
    return await readPage(c.env.LOG, entryOf, cursor);
  } catch (error) {
    // KV gives its status only in the message.
    if (cursor && /failed: 400/.test(String(error))) throw new RefusalError(WRONG_CURSOR);
    console.warn(`The log cannot be read: ${error}`);
    throw new RefusalError(LOG_UNAVAILABLE);
  }
}

function textFile(c: Context, name: string, text: string): Response & TypedResponse<string, 200, "text"> {
  return c.text(text, 200, { "content-disposition": `inline; filename="${name}"` });
}
