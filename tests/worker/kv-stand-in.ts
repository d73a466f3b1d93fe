import { env } from "cloudflare:workers";
import { onTestFinished, vi } from "vitest";

/**
 * Puts a KV with Cloudflare's limits behind the real binding, because Miniflare enforces none:
 * one write a second to a key, a daily quota, lag, and pages that are empty though more follow.
 * It writes at once, so a test of an exact alarm is not upset by the retry of a slow write.
 */
export function standInForKv({ writesADay = 1000, listsADay = 1000, lagMs = 0, emptyPages = 0 } = {}) {
  const writes = [];
  const kv = { writes, attempts: [], lists: 0, down: false, hanging: false };
  const day = (time) => Math.floor(time / 86_400_000);
  const visible = () =>
    new Map(writes.filter(({ at }) => at + lagMs <= Date.now()).map(({ key, value }) => [key, value]));
  const stub = (method, implementation) => {
    const spy = vi.spyOn(Object.getPrototypeOf(env.LOG), method).mockImplementation(implementation);
    onTestFinished(() => spy.mockRestore());
  };
  const quiet = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());

  stub("put", async (key, value) => {
    const at = Date.now();
    kv.attempts.push(at);
    if (kv.hanging) await new Promise(() => {});
    if (kv.down) throw new Error("KV PUT failed: 500 Internal Server Error");
    if (writes.some((write) => write.key === key && at - write.at < 1000))
      throw new Error("KV PUT failed: 429 Too Many Requests");
    if (writes.filter((write) => day(write.at) === day(at)).length >= writesADay)
      throw new Error("KV put() limit exceeded for the day.");
    writes.push({ key, value, at });
  });

  stub("get", async (keys) => new Map(keys.map((key) => [key, JSON.parse(visible().get(key) ?? "null")])));

  stub("list", async ({ limit, cursor = "/0" }) => {
    if (++kv.lists > listsADay) throw new Error("KV list() limit exceeded for the day.");
    if (kv.down) throw new Error("KV GET failed: 500 Internal Server Error");
    if (!/^[\w=+]*\/\d+$/.test(cursor)) throw new Error("KV GET failed: 400 Invalid cursor");
    const [after, empties] = cursor.split("/");
    if (empties < emptyPages) return { keys: [], list_complete: false, cursor: `${after}/${+empties + 1}` };
    const names = [...visible().keys()].filter((name) => name > atob(after)).sort();
    const keys = names.slice(0, limit).map((name) => ({ name }));
    return { keys, list_complete: names.length <= limit, cursor: `${btoa(keys.at(-1)?.name)}/0` };
  });

  return kv;
}
