// The real Worker, counting what Cloudflare bills. GET /counts gives the totals.
import app, { MatchObject as RealMatchObject } from "../../worker/index.ts";

const counts = { workerRequests: 0, objectCalls: 0, alarms: 0, messages: 0, rows: 0, kvWrites: 0 };

function count(target, method, name, amount = () => 1) {
  const real = target[method];
  target[method] = function (...values) {
    const result = real.apply(this, values);
    counts[name] += amount(result);
    return result;
  };
}

for (const method of ["create", "read", "move", "fetch", "webSocketClose"])
  count(RealMatchObject.prototype, method, "objectCalls");
count(RealMatchObject.prototype, "alarm", "alarms");
count(RealMatchObject.prototype, "webSocketMessage", "messages");

export class MatchObject extends RealMatchObject {
  constructor(ctx, env) {
    const LOG = { put: (key, value) => env.LOG.put(key, value) };
    count(LOG, "put", "kvWrites");
    count(ctx.storage.sql, "exec", "rows", (cursor) => cursor.rowsWritten);
    for (const method of ["setAlarm", "deleteAlarm"]) count(ctx.storage, method, "rows");
    super(ctx, { ...env, LOG });
  }
}

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname === "/counts") return Response.json(counts);
    counts.workerRequests++;
    return app.fetch(request, env, ctx);
  },
};
