// The real Worker, counting what Cloudflare bills. GET /counts gives the totals.

import { env as bindings } from "cloudflare:workers";
import type { Env } from "../../../worker/api/env.ts";
import * as real from "../../../worker/index.ts";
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
  const original: (...values: unknown[]) => Result = Reflect.get(target, method);
  Reflect.set(target, method, function (this: unknown, ...values: unknown[]): Result {
    const result = original.apply(this, values);
    counts[name] += amount(result);
    return result;
  });
}

for (const { prototype } of [real.MatchObject, real.PlayerObject, real.RoomObject])
  count(prototype, "alarm", "alarms");
for (const { prototype } of [real.MatchObject, real.RoomObject]) {
  count(prototype, "webSocketMessage", "messages");
  count(prototype, "webSocketClose", "objectCalls");
}
// Every call to an object is made on a stub of its own.
count(Object.getPrototypeOf((bindings as Env).MATCHES), "getByName", "objectCalls");

function countRows(ctx: DurableObjectState): DurableObjectState {
  count<{ rowsWritten: number }>(ctx.storage.sql, "exec", "rows", (cursor) => cursor.rowsWritten);
  for (const method of ["setAlarm", "deleteAlarm"]) count(ctx.storage, method, "rows");
  return ctx;
}

export class MatchObject extends real.MatchObject {
  constructor(ctx: DurableObjectState, env: Env) {
    const put = (key: string, value: string, options?: KVNamespacePutOptions): Promise<void> => {
      counts.kvWrites++;
      stored.set(key, { kvBytes: new Blob([key, value]).size, objectBytes: ctx.storage.sql.databaseSize });
      return env.LOG.put(key, value, options);
    };
    super(countRows(ctx), { ...env, LOG: { put } as KVNamespace });
  }
}

export class PlayerObject extends real.PlayerObject {
  constructor(ctx: DurableObjectState, env: Env) {
    super(countRows(ctx), env);
  }
}

export class RoomObject extends real.RoomObject {
  constructor(ctx: DurableObjectState, env: Env) {
    super(countRows(ctx), env);
  }
}

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname === "/counts")
      return Response.json({ ...counts, stored: [...stored.values()] } satisfies Counts);
    counts.workerRequests++;
    return real.default.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<Env>;
