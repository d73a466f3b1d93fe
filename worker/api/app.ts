import { OpenAPIHono, z } from "@hono/zod-openapi";
import { languageDetector } from "hono/language";
import { secureHeaders } from "hono/secure-headers";
import { FORMAT } from "../../engine/format.ts";
import { LANGS } from "../../engine/language.ts";
import { type Api, guardBody, guardOrigin } from "./guards.ts";
import { logRoutes } from "./log-routes.ts";
import { matchRoutes } from "./match-routes.ts";
import { describeApi } from "./openapi.ts";
import { answerError, answerRefusal } from "./problems.ts";
import { NO_SUCH_ROUTE } from "./refusals.ts";
import { answers } from "./route-parts.ts";

export const app = new OpenAPIHono<Api>();

app.use(
  secureHeaders({
    contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    xFrameOptions: "DENY",
  }),
  async (c, next) => {
    await next();
    c.res.headers.set("cache-control", "no-store");
  },
  languageDetector({
    supportedLanguages: [...LANGS],
    fallbackLanguage: "en",
    order: ["querystring", "header"],
    caches: false,
  }),
  guardOrigin,
);
app.post("*", guardBody);

app.route("/api", matchRoutes);
app.route("/api", logRoutes);

app.openapi(
  {
    method: "get",
    path: "/api/server",
    operationId: "server",
    responses: answers(
      200,
      "What answers here, the format of what it stores, and the name that its operator gave it.",
      z.object({ name: z.literal("sobremesa"), format: z.int(), instance: z.string().nullable() }),
    ),
  },
  (c) => c.json({ name: "sobremesa" as const, format: FORMAT, instance: c.env.INSTANCE ?? null }),
);

describeApi(app);

app.notFound((c) => answerRefusal(c, NO_SUCH_ROUTE));
app.onError(answerError);
