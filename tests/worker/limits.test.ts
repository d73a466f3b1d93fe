import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { call, connect, create, ORIGIN, openSocket, request, SMALL, typesOf } from "./support.ts";

const times = async (count, make) => {
  const made = [];
  while (made.length < count) made.push(await make());
  return made;
};

/** A request to a table whose operator set these variables. */
const asOperated = (variables, path, init) => request(ORIGIN + path, init, variables);

describe("one step past a limit", () => {
  test("a body of 16 KiB", async () => {
    const body = (bytes) => ({ raw: '{"game":"battleship"}'.padEnd(bytes) });
    expect((await call("/api/matches", body(16_384))).status).toBe(201);
    expect(await call("/api/matches", body(16_385))).toMatchObject({ status: 413, code: "too_large" });
    const raw = new Response(body(16_385).raw).body.pipeThrough(new TransformStream());
    expect((await call("/api/matches", { raw })).status).toBe(413);
  });

  test("a body that never ends", async () => {
    const raw = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
    expect(await call("/api/matches", { raw })).toMatchObject({ status: 413, code: "too_large" });
  });

  test("a socket message of 16 KiB, counted in bytes", async () => {
    const socket = await openSocket((await create()).id);
    socket.sendRaw('{"type":"hello"}'.padEnd(16_384));
    expect((await socket.next("update", "problem")).type).toBe("update");
    for (const text of ['{"type":"hello"}'.padEnd(16_385), `"${"ñ".repeat(8192)}"`]) {
      socket.sendRaw(text);
      expect((await socket.next("problem")).problem).toMatchObject({ status: 413, code: "too_large" });
    }
  });

  test("64 spectators, who keep no player out", async () => {
    const seat = await create({ turnSeconds: 0 });
    const crowd = await times(65, () => connect({ id: seat.id }));
    expect(crowd.map(({ first }) => first.problem?.code)).toEqual([...Array(64), "too_many_sockets"]);
    expect((await connect(seat)).first.match.seat).toBe(0);
  });

  test.each([
    ["8 sockets a seat", 8, connect],
    ["64 sockets with no hello", 64, ({ id }) => openSocket(id)],
  ])("%s, of which the oldest makes way", async (_, limit, open) => {
    const seat = await create({ turnSeconds: 0 });
    const [oldest, second] = await times(limit + 1, () => open(seat));
    expect((await oldest.next("problem")).problem.code).toBe("too_many_sockets");
    expect((await oldest.closed).code).toBe(1008);
    second.send({ type: "hello", token: seat.token });
    expect((await second.next("update", "problem")).type).toBe("update");
  });

  test("100 messages in a row that change nothing", async () => {
    const socket = await connect(await create({ turnSeconds: 0 }));
    const waste = (count) =>
      times(count, () => {
        socket.sendRaw("{");
        return socket.next("problem");
      });
    await waste(99);
    socket.send({ type: "move", move: { type: "fire", cell: "A1" } });
    expect(typesOf(await socket.next("update"))).toEqual(["shot", "shot"]);
    await waste(101);
    await socket.closed;
    const codes = socket.all.flatMap(({ problem }) => problem?.code ?? []);
    expect(codes).toEqual([...Array(200).fill("malformed_json"), "too_many_messages"]);
  });

  test.each([
    [
      "100 ships",
      100,
      (count) => ({
        options: {
          size: 26,
          fleet: [
            { name: "a", count: count - 1, size: 1 },
            { name: "b", count: 1, size: 2 },
          ],
        },
      }),
    ],
    [
      "26 kinds of ship",
      26,
      (count) => ({
        options: {
          fleet: Array.from({ length: count }, (_, kind) => ({ name: `${kind}`, count: 1, size: 1 })),
        },
      }),
    ],
    [
      "a name of 40 characters",
      40,
      (length) => ({ options: { fleet: [{ name: "n".repeat(length), count: 1, size: 1 }] } }),
    ],
    ["a seed of 256 characters", 256, (length) => ({ seed: "s".repeat(length) })],
  ])("%s", async (_, limit, make) => {
    const send = (amount) => call("/api/matches", { body: { game: "battleship", ...make(amount) } });
    expect((await send(limit)).status).toBe(201);
    expect(await send(limit + 1)).toMatchObject({ status: 400, detail: expect.stringContaining(`${limit}`) });
  });

  test("a key of 128 characters", async () => {
    const seat = await create();
    expect((await seat.fire("A1", { key: "k".repeat(129) })).detail).toMatch(/^key: .*128/);
    expect((await seat.fire("A1", { key: "k".repeat(128) })).status).toBe(200);
  });

  test("300 new matches a minute from one address", async () => {
    // The local limiter counts by the minute on the clock, so a try that straddles two is made again.
    const minute = () => Math.floor(Date.now() / 60_000);
    const lastTwoAnswers = async (host) => {
      const [began, key] = [minute(), `203.0.113.${host}`];
      const sent = { body: { game: "battleship", options: SMALL }, headers: { "cf-connecting-ip": key } };
      await times(299, () => env.NEW_MATCHES.limit({ key }));
      const answers = await times(2, () => call("/api/matches", sent));
      return began === minute() ? answers : lastTwoAnswers(host + 1);
    };
    const answers = await lastTwoAnswers(1);
    expect(answers).toMatchObject([{ status: 201 }, { status: 429, code: "too_many_matches" }]);
    expect(answers[1].headers.get("retry-after")).toBe("60");
  });
});

describe("an operator", () => {
  const newMatch = { method: "POST", body: '{"game":"battleship"}' };

  test("can go without the rate limiter", async () => {
    expect((await asOperated({ NEW_MATCHES: undefined }, "/api/matches", newMatch)).status).toBe(201);
  });

  test.each(["/api/log", "/api/log.json"])("can close %s with a secret", async (path) => {
    const read = (authorization) =>
      asOperated({ LOG_SECRET: "sesame\n" }, path, { headers: authorization && { authorization } });
    const answers = [await read(), await read("Bearer wrong"), await read("Bearer sesame")];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 200]);
  });

  test("decides which other origins may call", async () => {
    const from = (origin, ALLOWED_ORIGINS, init = newMatch) =>
      asOperated({ ALLOWED_ORIGINS }, "/api/matches", { ...init, headers: { origin, ...init.headers } });
    expect((await from(ORIGIN)).status).toBe(201);
    for (const origin of ["https://bots.test", "null"]) expect((await from(origin)).status).toBe(403);
    expect((await from("https://bots.test.evil.test", "https://bots.test")).status).toBe(403);
    for (const listed of ["https://a.test, https://Bots.test/", "*"]) {
      const { status, headers } = await from("https://bots.test", listed);
      expect([status, headers.get("access-control-allow-origin")]).toEqual([201, "https://bots.test"]);
    }
    const preflight = { method: "OPTIONS", headers: { "access-control-request-headers": "authorization" } };
    expect(
      (await from("https://bots.test", "*", preflight)).headers.get("access-control-allow-headers"),
    ).toBe("authorization");
    const headers = { upgrade: "websocket", origin: "https://bots.test" };
    expect((await call(`${(await create()).path}/live`, { headers })).code).toBe("origin_not_allowed");
  });

  test("can name the server", async () => {
    expect((await call("/api/server")).json).toEqual({ name: "sobremesa", format: 3, instance: null });
    expect(await (await asOperated({ INSTANCE: "class" }, "/api/server")).json()).toMatchObject({
      instance: "class",
    });
  });
});

test.each(["/api/log", "/api/nowhere"])("%s carries the security headers", async (path) => {
  expect(Object.fromEntries((await call(path)).headers)).toMatchObject({
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  });
});
