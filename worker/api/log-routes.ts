import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { sha256Hex } from "../../engine/chance.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { LANGS } from "../../words/language.ts";
import { askObject } from "../durable/objects.ts";
import { MATCHES_A_PAGE } from "../log/page.ts";
import type { LogForm } from "../log/render.ts";
import { logSchema } from "../protocol/log.ts";
import { type Api, bearerToken } from "./guards.ts";
import type { LogExcerpt } from "./log-object.ts";
import { RefusalError, refuseInvalid, unwrap } from "./problems.ts";
import { LOG_CLOSED } from "./refusals.ts";
import { answers, askMatch, linkNextPage, OPEN_OR_LOG_SECRET, params, textFile } from "./route-parts.ts";

export const logRoutes = new OpenAPIHono<Api>({ defaultHook: refuseInvalid });

const lang = z.enum(LANGS).default("en");
const pageQuery = z.object({ lang, cursor: z.string().max(2048).optional() });
const A_PAGE = `The logs of ${MATCHES_A_PAGE} matches, newest first. \`Link: rel="next"\` leads to older ones.`;

logRoutes.openapi(
  {
    method: "get",
    path: "/matches/{id}/log",
    operationId: "matchLog",
    request: { params, query: z.object({ lang }) },
    responses: answers(200, "The match's log, one line an action.", z.string(), "text/plain"),
  },
  async (c) => {
    const text = await askMatch(c, (match) => match.logText(c.req.valid("query").lang));
    return textFile(c, `sobremesa-${c.req.valid("param").id}.log`, text);
  },
);

logRoutes.openapi(
  {
    method: "get",
    path: "/log",
    operationId: "log",
    security: OPEN_OR_LOG_SECRET,
    request: { query: pageQuery },
    responses: answers(200, A_PAGE, z.string(), "text/plain"),
  },
  async (c) => textFile(c, "sobremesa.log", await readPage(c, "text", c.req.valid("query"))),
);

logRoutes.openapi(
  {
    method: "get",
    path: "/log.json",
    operationId: "logJson",
    security: OPEN_OR_LOG_SECRET,
    request: { query: pageQuery },
    responses: answers(200, A_PAGE, logSchema),
  },
  async (c) => {
    const json = await readPage(c, "json", c.req.valid("query"));
    // It was serialised in the object, where its type was checked.
    return c.body(json, 200, { "content-type": "application/json" }) as never;
  },
);

/** The body of a page of all matches' log, for a caller who may read it. It links the next page. */
async function readPage(c: Context<Api>, form: LogForm, query: z.infer<typeof pageQuery>): Promise<string> {
  const secret = c.env.LOG_SECRET?.trim();
  // Hashes are compared, so the time taken says nothing of the secret.
  if (secret && sha256Hex(bearerToken(c) ?? "") !== sha256Hex(secret)) throw new RefusalError(LOG_CLOSED);
  const { body, cursor } = unwrap(
    await askObject(c.env, {
      namespace: c.env.LOG_READER,
      name: "log",
      repeatable: true,
      call: (reader): Promise<Outcome<LogExcerpt>> => reader.page(form, query.lang, query.cursor),
    }),
  );
  linkNextPage(c, cursor, { lang: query.lang });
  return body;
}
