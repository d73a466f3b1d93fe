import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { onTestFinished, vi } from "vitest";

const exceeded = (what) => `Exceeded allowed ${what} in Durable Objects free tier.`;

/**
 * What Cloudflare refuses past each limit, and with which words. Its pages on pricing and on spending limits give the
 * operations and the last message. The other messages are as its users report them, and so is that spent rows refuse
 * every query, even a read.
 */
const LIMITS = {
  rows_written: { message: exceeded("rows written"), refuses: ["read", "write", "alarm"] },
  rows_read: { message: exceeded("rows read"), refuses: ["read", "write"] },
  requests: { message: exceeded("volume of requests"), refuses: ["call"] },
  duration: { message: exceeded("duration"), refuses: ["call"] },
  storage: {
    message: `${exceeded("bytes stored")} Only writes shrinking your database size are allowed.`,
    refuses: ["write"],
  },
  spending: {
    message: "Exceeded the account's spending cap for Durable Objects.",
    refuses: ["call", "read", "write", "alarm"],
  },
};

/** Puts an account's limits behind the real objects, because Miniflare enforces none. */
export async function standInForPlan() {
  let limit = null;
  const plan = {
    alarmsSet: 0,
    /** `writesLeft` are taken before the first is refused. */
    reach: (name, changes) => {
      limit = { writesLeft: 0, ...LIMITS[name], ...changes };
    },
    lift: () => {
      limit = null;
    },
  };
  const refusal = (kind) =>
    limit?.refuses.includes(kind) &&
    !(kind === "write" && limit.writesLeft-- > 0) &&
    new Error(limit.message);
  const before = (object, method, check) => {
    const prototype = Object.getPrototypeOf(object);
    const real = prototype[method];
    prototype[method] = function (...values) {
      return check(...values) || real.apply(this, values);
    };
    onTestFinished(() => {
      prototype[method] = real;
    });
  };
  const throwing = (kind) => {
    const error = refusal(kind);
    if (error) throw error;
  };
  const rejecting = (kind) => {
    const error = refusal(kind);
    return error && Promise.reject(error);
  };

  await runInDurableObject(env.MATCHES.getByName("stand-in"), (_, { storage }) => {
    before(storage.sql, "exec", (query) =>
      throwing(/^\s*(INSERT|UPDATE|CREATE TABLE (?!IF))/.test(query) ? "write" : "read"),
    );
    before(storage.kv, "get", () => throwing("read"));
    before(storage.kv, "put", () => throwing("write"));
    before(storage, "setAlarm", () => rejecting("alarm") || void plan.alarmsSet++);
  });
  before(
    env.MATCHES,
    "getByName",
    () => refusal("call") && new Proxy({}, { get: () => () => rejecting("call") }),
  );
  for (const level of ["error", "warn"]) {
    const quiet = vi.spyOn(console, level).mockImplementation(() => {});
    onTestFinished(() => quiet.mockRestore());
  }
  return plan;
}
