import { OpenAPIHono } from "@hono/zod-openapi";
import { languageDetector } from "hono/language";
import { secureHeaders } from "hono/secure-headers";
import { LANGS } from "../../words/language.ts";
import { limitGuesses } from "./allowances.ts";
import { guardBody, receiveBody } from "./body.ts";
import { serveDevPages } from "./dev-pages.ts";
import { type Api, guardOrigin } from "./guards.ts";
import { logRoutes } from "./log-routes.ts";
import { matchRoutes } from "./match-routes.ts";
import { describeApi } from "./openapi.ts";
import { passRoutes } from "./pass-routes.ts";
import { historyRoutes } from "./player/history-routes.ts";
import { profileRoutes } from "./player/profile-routes.ts";
import { quickMatchRoutes } from "./player/quick-match-routes.ts";
import { answerError, answerRefusal } from "./problems.ts";
import { NO_SUCH_ROUTE } from "./refusals.ts";
import { hostRoutes } from "./room/host-routes.ts";
import { memberRoutes } from "./room/member-routes.ts";
import { watcherRoutes } from "./room/watcher-routes.ts";
import { serverRoutes } from "./server-routes.ts";

export const app = new OpenAPIHono<Api>();

app.use(
  serveDevPages,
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
  receiveBody,
  guardOrigin,
);
app.on(["POST", "PUT", "PATCH"], "*", guardBody);
app.use("/api/rooms/:code/*", limitGuesses);

const ROUTES = [
  matchRoutes,
  profileRoutes,
  historyRoutes,
  quickMatchRoutes,
  hostRoutes,
  memberRoutes,
  watcherRoutes,
  passRoutes,
  logRoutes,
  serverRoutes,
];
for (const routes of ROUTES) app.route("/api", routes);

describeApi(app);

app.notFound((c) => answerRefusal(c, NO_SUCH_ROUTE));
app.onError(answerError);

// The router is built by its first look-up, which takes most of the CPU that a request may. Start-up is allowed more.
app.router.match("GET", "/");
