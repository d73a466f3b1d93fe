import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { LANGS } from "../../words/language.ts";
import { askLog } from "../durable/peers.ts";
import type { LogObject } from "../log/log-object.ts";
import { MATCHES_A_PAGE } from "../log/page.ts";
import type { LogExcerpt, LogForm } from "../log/render.ts";
import { logSchema } from "../protocol/log.ts";
import type { Api } from "./guards.ts";
import { mayReadLog } from "./log-readers.ts";
import { askMe, me } from "./player/me.ts";
import { RefusalError, unwrap } from "./problems.ts";
import { LOG_CLOSED } from "./refusals.ts";
import {
  answers,
  askMatch,
  createRoutes,
  linkNextPage,
  OPEN_OR_LOG_SECRET,
  params,
  textFile,
} from "./route-parts.ts";

export const logRoutes = createRoutes();

const lang = z.enum(LANGS).default("en");
const pageQuery = z.object({ lang, cursor: z.string().max(2048).optional() });
type PageQuery = z.infer<typeof pageQuery>;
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

type ReadPage = (c: Context<Api>, form: LogForm, query: PageQuery) => Promise<LogExcerpt>;

const readAll: ReadPage = async (c, form, query) => {
  if (!mayReadLog(c)) throw new RefusalError(LOG_CLOSED);
  return unwrap(await askLog(c.env, (log: LogObject) => log.page(form, query.lang, query.cursor)));
};

const readOwn: ReadPage = (c, form, query) =>
  askMe(c, (player) => player.log(form, query.lang, query.cursor));

const LOGS = [
  { path: "/log", operationId: "log", security: OPEN_OR_LOG_SECRET, read: readAll },
  { ...me, path: `${me.path}/log`, operationId: "playerLog", read: readOwn },
];

for (const { path, operationId, security, read } of LOGS) {
  const route = { method: "get", security, request: { query: pageQuery } } as const;
  const readAndLink = async (c: Context<Api>, form: LogForm, query: PageQuery): Promise<string> => {
    const { body, cursor } = await read(c, form, query);
    linkNextPage(c, cursor, { lang: query.lang });
    return body;
  };

  logRoutes.openapi(
    { ...route, path, operationId, responses: answers(200, A_PAGE, z.string(), "text/plain") },
    async (c) => textFile(c, "sobremesa.log", await readAndLink(c, "text", c.req.valid("query"))),
  );

  logRoutes.openapi(
    {
      ...route,
      path: `${path}.json`,
      operationId: `${operationId}Json`,
      responses: answers(200, A_PAGE, logSchema),
    },
    async (c) => {
      const json = await readAndLink(c, "json", c.req.valid("query"));
      // It was serialised in the object, where its type was checked.
      return c.body(json, 200, { "content-type": "application/json" }) as never;
    },
  );
}
