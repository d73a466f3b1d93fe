import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { ok } from "../../engine/outcome.ts";
import { LANGS } from "../../words/language.ts";
import { app } from "../../worker/api/app.ts";
import { askObject } from "../../worker/durable/objects.ts";
import { call, ORIGIN, request } from "./support.ts";

const NEW_MATCH = { method: "POST", body: JSON.stringify({ game: "enchant" }) };

const ROUTER_AT_START = app.router.name;

const platformError = (marks) => Object.assign(new Error("The object was reset."), marks);

/** As Cloudflare documents it: a stub that has thrown stays broken, and a new one may work. */
function failing(...errors: Error[]) {
  return {
    idFromName: (name) => env.MATCHES.idFromName(name),
    getByName: vi.fn((name) => {
      const error = errors.shift();
      return error ? new Proxy({}, { get: () => () => Promise.reject(error) }) : env.MATCHES.getByName(name);
    }),
  };
}

const newMatchUrl = async () =>
  `${ORIGIN}/api/matches/${(await call("/api/matches", { raw: NEW_MATCH.body })).match.id}`;

test("an object's answer can be passed on, with nothing for the next caller to dispose of", async () => {
  const { match } = await call("/api/matches", { raw: NEW_MATCH.body });
  for (const name of [match.id, "missing"]) {
    const asked = { namespace: env.MATCHES, name, repeatable: true, call: (stub) => stub.summary(0) };
    expect(Symbol.dispose in (await asked.call(env.MATCHES.getByName(name)))).toBe(true);
    expect(Symbol.dispose in (await askObject({}, asked))).toBe(false);
  }
});

test("the router and the segmenter are built at start-up, and not by a request", async () => {
  expect(ROUTER_AT_START).toMatch(/^SmartRouter \+ /);
  const segmenter = vi.spyOn(Intl, "Segmenter");
  expect((await call("/api/players", { body: { name: "😀".repeat(24) } })).status).toBe(201);
  expect(segmenter).not.toHaveBeenCalled();
  segmenter.mockRestore();
});

describe("Cloudflare's errors", () => {
  const retryable = platformError({ retryable: true });

  test("a read that meets a retryable one is made again on a new stub", async () => {
    const MATCHES = failing(retryable, retryable);
    expect((await request(await newMatchUrl(), {}, { MATCHES })).status).toBe(200);
    expect(MATCHES.getByName).toHaveBeenCalledTimes(3);
  });

  test.each([
    ["one that persists", [retryable, retryable, retryable], 3],
    ["an overload", [platformError({ overloaded: true })], 1],
    ["an overload that is also retryable", [platformError({ overloaded: true, retryable: true })], 1],
  ])("%s is a 503 that says when to come back", async (_, errors, stubs) => {
    const MATCHES = failing(...errors);
    const answer = await request(await newMatchUrl(), {}, { MATCHES });
    expect([answer.status, (await answer.json()).code]).toEqual([503, "busy"]);
    expect(Number(answer.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(MATCHES.getByName).toHaveBeenCalledTimes(stubs);
  });

  test("a call that could count twice is never repeated", async () => {
    const namespace = failing(retryable);
    const asked = await askObject(
      {},
      { namespace, name: "a", repeatable: false, call: (stub) => stub.move() },
    );
    expect(asked.refusal.code).toBe("busy");
    expect(namespace.getByName).toHaveBeenCalledTimes(1);
  });

  test("any other error is not theirs to hide", async () => {
    const objectCall = { namespace: failing(new Error("A bug")), name: "a", repeatable: true };
    await expect(askObject({}, { ...objectCall, call: (stub) => stub.read() })).rejects.toThrow("A bug");
  });
});

describe("under a local supervisor", () => {
  const supervisorSaying = (answer) => ({ fetch: vi.fn(async () => Response.json(answer)) });

  test("an object that is not stored is never reached", async () => {
    const variables = { MATCHES: failing(), SUPERVISOR: supervisorSaying("missing") };
    expect((await request(`${ORIGIN}/api/matches/0123456789abcdef`, {}, variables)).status).toBe(404);
    expect(variables.MATCHES.getByName).not.toHaveBeenCalled();
  });

  test.each(["server_full", "disk_full"])("%s refuses a new match in each language", async (code) => {
    const details = new Set();
    for (const lang of LANGS) {
      const answer = await request(`${ORIGIN}/api/matches?lang=${lang}`, NEW_MATCH, {
        SUPERVISOR: supervisorSaying(code),
      });
      const problem = await answer.json();
      expect(problem).toMatchObject({ status: 503, code });
      details.add(problem.detail);
    }
    expect(details.size).toBe(LANGS.length);
  });

  test("the supervisor is not asked at every move", async () => {
    const SUPERVISOR = supervisorSaying("admitted");
    const objectCall = { namespace: env.MATCHES, name: "often", repeatable: true, call: async () => ok(1) };
    for (let asked = 0; asked < 20; asked++)
      expect(await askObject({ SUPERVISOR }, objectCall)).toEqual(ok(1));
    expect(SUPERVISOR.fetch.mock.calls.length).toBeLessThanOrEqual(2);
  });

  test("the server tells of its addresses and its supervisor, which a deployment never does", async () => {
    const headers = { "sobremesa-runtime": "?", "sobremesa-addresses": "http://a:1 http://b:1" };
    const ask = async (variables) => {
      const answer = await request(`${ORIGIN}/api/server`, { headers }, variables);
      return [(await answer.json()).addresses, JSON.parse(answer.headers.get("sobremesa-runtime"))];
    };
    const addresses = ["http://a:1", "http://b:1"];
    const gone = { fetch: () => Promise.reject(new Error("Network connection lost.")) };
    expect(await ask({ SUPERVISOR: supervisorSaying(9), SUPERVISOR_PID: 7 })).toEqual([
      addresses,
      { supervisorPid: 7, capacity: 9 },
    ]);
    expect(await ask({ SUPERVISOR: gone, SUPERVISOR_PID: 7 })).toEqual([addresses, { supervisorPid: 7 }]);
    expect(await ask({})).toEqual([undefined, null]);
  });
});
