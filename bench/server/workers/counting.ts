// The real Worker in fast time, counting what Cloudflare bills. GET /counts gives the totals.

import { env as bindings } from "cloudflare:workers";
import type { Env } from "../../../worker/api/env.ts";
import * as real from "../../../worker/index.ts";
import { idInKey } from "../../../worker/log/entry.ts";
import { speedUp } from "./fast-time.ts";
import type { Counts } from "./reports.ts";

export * from "../../../worker/index.ts";

const { MATCHES, LOG, SPEED, START } = bindings as Env & Record<"SPEED" | "START", string>;
const bringIntoFastTime = speedUp(Number(SPEED), Number(START));

const counts = { workerRequests: 0, objectCalls: 0, alarms: 0, messages: 0, kvWrites: 0 };
const rows: Counts["rows"] = {};
/** By the id of the match, or of its object, as of the last write. */
const [kvBytes, objectBytes] = [new Map<string, number>(), new Map<string, number>()];

function after<Result>(
  target: object,
  method: string,
  note: (result: Result, values: never[]) => unknown,
): void {
  const original: (...values: never[]) => Result = Reflect.get(target, method);
  Reflect.set(target, method, function (this: unknown, ...values: never[]): Result {
    const result = original.apply(this, values);
    note(result, values);
    return result;
  });
}

for (const { prototype } of [real.MatchObject, real.RoomObject]) {
  after(prototype, "webSocketMessage", () => counts.messages++);
  after(prototype, "webSocketClose", () => counts.objectCalls++);
}
// Every call to an object is made on a stub of its own.
after(Object.getPrototypeOf(MATCHES), "getByName", () => counts.objectCalls++);
after(Object.getPrototypeOf(LOG), "put", (_, [key = "", value = ""]) => {
  counts.kvWrites++;
  kvBytes.set(idInKey(key), new Blob([key, value]).size);
});

function causeOf(query: string, [json]: unknown[]): string {
  if (/^\s*CREATE/.test(query)) return "new tables";
  const table = /(?:INTO|UPDATE|FROM) (\w+)/.exec(query)?.[1] ?? "";
  if (table !== "entries") return table;
  if (typeof json !== "string") return "header and notes";
  return JSON.parse(json).moves.length > 0 ? "moves" : "other changes";
}

type Meterable = new (state: DurableObjectState, env: Env) => { alarm?(info?: AlarmInvocationInfo): unknown };

function metered(kind: string, Base: Meterable): Meterable {
  const add = (cause: string, count = 1): void => {
    if (count > 0) rows[`${kind}: ${cause}`] = (rows[`${kind}: ${cause}`] ?? 0) + count;
  };
  return class extends Base {
    constructor(state: DurableObjectState, env: Env) {
      const { storage } = state;
      bringIntoFastTime(state);
      after<{ rowsWritten: number }>(storage.sql, "exec", ({ rowsWritten }, [query = "", ...values]) => {
        if (rowsWritten === 0) return;
        add(causeOf(query, values), rowsWritten);
        if (kind === "Match") objectBytes.set(`${state.id}`, storage.sql.databaseSize);
      });
      // A cursor tells only of its last statement.
      const exec = storage.sql.exec.bind(storage.sql);
      storage.sql.exec = (query, ...values) => {
        const statements = query.split(";").filter((statement) => statement.trim());
        return statements.map((statement) => exec(statement, ...values)).at(-1) as never;
      };
      for (const method of ["setAlarm", "deleteAlarm"]) after(storage, method, () => add("alarms"));
      for (const method of ["put", "delete"]) after(storage.kv, method, () => add("keys"));
      super(state, env);
    }

    /** It is told that it is on time, since a moment's delay on this machine would pass for an outage. */
    override alarm(info: AlarmInvocationInfo): unknown {
      counts.alarms++;
      return super.alarm?.({ ...info, scheduledTime: Date.now() });
    }
  };
}

export const MatchObject = metered("Match", real.MatchObject);
export const PlayerObject = metered("Player", real.PlayerObject);
export const RoomObject = metered("Room", real.RoomObject);
export const LogObject = metered("Log", real.LogObject);

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname === "/counts") {
      const sizes = { kvBytes: [...kvBytes.values()], objectBytes: [...objectBytes.values()] };
      return Response.json({ ...counts, rows, ...sizes } satisfies Counts);
    }
    counts.workerRequests++;
    return real.default.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<Env>;
