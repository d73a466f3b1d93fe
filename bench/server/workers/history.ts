// The real Worker. POST /fill?match=ID&count=N tells a player of that match N times, each as another.

import type { Env } from "../../../worker/api/env.ts";
import { unwrap } from "../../../worker/api/problems.ts";
import { playerIdOf } from "../../../worker/durable/credentials.ts";
import { askMatch, askPlayer } from "../../../worker/durable/peers.ts";
import app from "../../../worker/index.ts";

export * from "../../../worker/index.ts";

export default {
  async fetch(request, env, ctx) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname !== "/fill") return app.fetch(request, env, ctx);
    const [id, playerId] = [searchParams.get("match") as string, playerIdOf(await request.text()) as string];
    const summary = unwrap(await askMatch(env, id, (match) => match.summary(0)));
    const { events } = unwrap(await askMatch(env, id, (match) => match.logEntry()));
    for (let copy = 0; copy < Number(searchParams.get("count")); copy++) {
      const report = { version: 1, summary: { ...summary, id: `${copy}` }, opponentId: `${copy}`, events };
      unwrap(await askPlayer(env, playerId, (player) => player.report(report)));
    }
    return new Response();
  },
} satisfies ExportedHandler<Env>;
