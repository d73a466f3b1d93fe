import { OpenAPIHono } from "@hono/zod-openapi";
import { languageDetector } from "hono/language";
import { secureHeaders } from "hono/secure-headers";
import { LANGS } from "../../engine/language.ts";
import { type Api, guardBody, guardOrigin } from "./guards.ts";
import { logRoutes } from "./log-routes.ts";
import { matchRoutes } from "./match-routes.ts";
import { describeApi } from "./openapi.ts";
import { playerRoutes } from "./player-routes.ts";
import { answerError, answerRefusal } from "./problems.ts";
import { NO_SUCH_ROUTE } from "./refusals.ts";
import { roomRoutes } from "./room-routes.ts";
import { serverRoutes } from "./server-routes.ts";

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
app.on(["POST", "PATCH"], "*", guardBody);

app.route("/api", matchRoutes);
app.route("/api", playerRoutes);
app.route("/api", roomRoutes);
app.route("/api", logRoutes);
app.route("/api", serverRoutes);

describeApi(app);

app.notFound((c) => answerRefusal(c, NO_SUCH_ROUTE));
app.onError(answerError);
