import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { limit, limitGuesses } from "../../worker/api/allowances.ts";
import { answerError } from "../../worker/api/problems.ts";

/** Like the platform's limiter within one period: it can only count and answer. */
function limiter(allowed) {
  const counts = new Map();
  return {
    async limit({ key }) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return { success: counts.get(key) <= allowed };
    },
  };
}

function table(allowed) {
  const env = {
    NEW_MATCHES: limiter(allowed),
    NEW_PLAYERS: limiter(allowed),
    WRONG_CODES: limiter(allowed),
  };
  const app = new Hono()
    .use("/rooms/:code/*", limitGuesses)
    .get("/rooms/:code/*", (c) => c.body(null, c.req.param("code") === "K7M4QX" ? 200 : 404))
    .get("/spend/:allowance", (c) => limit(c, c.req.param("allowance")).then(() => c.body(null)))
    .onError(answerError);
  return async (path, address) =>
    (await app.request(path, { headers: { "cf-connecting-ip": address } }, env)).status;
}

test.each([
  ["2001:db8:1:2::1", "2001:0DB8:1:2:aaaa:bbbb:cccc:dddd", 429],
  ["2001:db8:1:2::1", "2001:db8:1:3::1", 200],
  ["fe80::1%eth0", "fe80::2%eth0", 429],
  ["::ffff:192.0.2.1", "192.0.2.1", 429],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", 200],
  ["192.0.2.1", "192.0.2.2", 200],
])("after %s has spent its allowance, %s gets a %i", async (first, second, status) => {
  const ask = table(1);
  expect([await ask("/spend/NEW_MATCHES", first), await ask("/spend/NEW_MATCHES", second)]).toEqual([
    200,
    status,
  ]);
});

test("allowances are separate", async () => {
  const ask = table(1);
  await ask("/spend/NEW_MATCHES", "192.0.2.1");
  expect(await ask("/spend/NEW_PLAYERS", "192.0.2.1")).toBe(200);
  expect(await ask("/spend/NEW_PLAYERS", "192.0.2.1")).toBe(429);
});

describe("past the allowance of wrong codes", () => {
  test("a guesser cannot tell a right one, even one that others are using", async () => {
    const ask = table(2);
    await ask("/rooms/K7M4QX", "192.0.2.10");
    const statuses = [];
    for (const code of ["AAAAAA", "AAAAAA", "AAAAAA", "K7M4QX"])
      statuses.push(await ask(`/rooms/${code}`, "192.0.2.11"));
    expect(statuses).toEqual([404, 404, 429, 429]);
  });

  test("a class goes on using its own, though one of them is guessing", async () => {
    const ask = table(2);
    for (const code of ["K7M4QX", "AAAAAA"]) await ask(`/rooms/${code}`, "192.0.2.12");
    expect(await ask("/rooms/BBBBBB", "192.0.2.12")).toBe(429);
    for (let member = 0; member < 200; member++)
      expect(await ask("/rooms/K7M4QX/join", "192.0.2.12")).toBe(200);
  });
});
