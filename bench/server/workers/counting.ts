// The real Worker, counting what Cloudflare bills. GET /counts gives the totals.
import type { Env } from "../../../worker/env.ts";
import app, { MatchObject as RealMatchObject } from "../../../worker/index.ts";
import type { Counts } from "./reports.ts";

export * from "../../../worker/index.ts";

const counts = { workerRequests: 0, objectCalls: 0, alarms: 0, messages: 0, rows: 0, kvWrites: 0 };
/** By KV's key, as of the last write to it. */
const stored = new Map<string, Counts["stored"][number]>();

function count<Result>(
  target: object,
  method: string,
  name: keyof typeof counts,
  amount: (result: Result) => number = () => 1,
): void {
  const real: (...values: unknown[]) => Result = Reflect.get(target, method);
  Reflect.set(target, method, function (this: unknown, ...values: unknown[]): Result {
    const result = real.apply(this, values);
    counts[name] += amount(result);
    return result;
  });
}

for (const method of ["create", "read", "move", "fetch", "webSocketClose"])
  count(RealMatchObject.prototype, method, "objectCalls");
count(RealMatchObject.prototype, "alarm", "alarms");
count(RealMatchObject.prototype, "webSocketMessage", "messages");

export class MatchObject extends RealMatchObject {
  constructor(ctx: DurableObjectState, env: Env) {
    const put = (key: string, value: string, options?: KVNamespacePutOptions): Promise<void> => {
      counts.kvWrites++;
      stored.set(key, { kvBytes: new Blob([key, value]).size, objectBytes: ctx.storage.sql.databaseSize });
      return env.LOG.put(key, value, options);
    };
    count<{ rowsWritten: number }>(ctx.storage.sql, "exec", "rows", (cursor) => cursor.rowsWritten);
    for (const method of ["setAlarm", "deleteAlarm"]) count(ctx.storage, method, "rows");
    super(ctx, { ...env, LOG: { put } as KVNamespace });
  }
}

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname === "/counts")
      return Response.json({ ...counts, stored: [...stored.values()] } satisfies Counts);
    counts.workerRequests++;
    return app.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<Env>;
