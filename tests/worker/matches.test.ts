import { listDurableObjectIds } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { sha256Hex } from "../../engine/chance.ts";
import { call, create, duel, inside, rowsOf, SMALL, seatAt, typesOf } from "./support.ts";

describe("a new match", () => {
  test("has its defaults filled in and is ready for the first shot", async () => {
    const { match, events, headers } = await create();
    expect(match).toMatchObject({
      game: "battleship",
      status: "playing",
      seat: 0,
      turn: 0,
      seq: 3,
      practice: false,
      result: null,
    });
    expect(match.options).toEqual({
      size: 10,
      fleet: "flota",
      touching: true,
      shootAgain: false,
      turnSeconds: 60,
      opponent: "cpu",
      level: "hard",
      placement: "random",
      first: 0,
    });
    expect(Date.parse(match.deadline) - Date.parse(events[0].at)).toBe(60_000);
    expect(typesOf({ events })).toEqual(["started", "placed", "placed"]);
    expect(headers.get("location")).toBe(`/api/matches/${match.id}`);
  });

  test("with a seed is practice, and repeats", async () => {
    const twins = [await create({}, { seed: "abc" }), await create({}, { seed: "abc" })];
    const [a, b] = [await twins[0].fire("E5"), await twins[1].fire("E5")];
    expect(a.match).toMatchObject({ practice: true, commitment: sha256Hex("abc"), view: b.match.view });
  });

  test("is read whatever its body is labelled, and with a byte-order mark", async () => {
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const { match } = await call("/api/matches", {
      raw: '\uFEFF{"game":"battleship","options":{"size":12}}\r\n',
      headers,
    });
    expect(match.options.size).toBe(12);
  });

  const ship = { name: "boat", count: 1, size: 2 };
  const at = (...path) => ({ path, fault: expect.any(String) });
  test.for([
    [{ game: "chess" }, "invalid", /^game: .*battleship/],
    [{ options: { colour: "red" } }, "invalid", /^options: .*"colour"/],
    [{ options: { size: 27 } }, "invalid", /^options.size: .*26/, at("options", "size")],
    [{ options: { size: "10" } }, "invalid", /^options.size: .*number/],
    [{ options: { turnSeconds: 604_801 } }, "invalid", /^options.turnSeconds/, at("options", "turnSeconds")],
    [{ options: { fleet: "armada" } }, "invalid", /^options.fleet: .*classic/, at("options", "fleet")],
    [{ options: { fleet: [] } }, "invalid", /^options.fleet/, at("options", "fleet")],
    [
      { options: { fleet: [{ ...ship, count: 0 }] } },
      "invalid",
      /^options.fleet\[0\].count/,
      at("options", "fleet", 0, "count"),
    ],
    [{ options: { fleet: [{ name: "boat", count: 1 }] } }, "invalid", /^options.fleet\[0\].size/],
    [{ options: { fleet: [ship, ship] } }, "invalid", /same name/, at("options", "fleet")],
    [
      { options: { fleet: [{ ...ship, name: "a\nEND" }] } },
      "invalid",
      /name: Line breaks/,
      at("options", "fleet", 0, "name"),
    ],
    [
      { options: { fleet: [{ ...ship, name: "a\u2028b" }] } },
      "invalid",
      /name: Line breaks/,
      at("options", "fleet", 0, "name"),
    ],
    [{ seed: "a\u001b[2J" }, "invalid", /^seed: Line breaks/, at("seed")],
    [{ options: { size: 5 } }, "fleet_does_not_fit", /cannot fit on a 5 × 5/],
    [{ options: { opponent: "friend" }, seed: "x" }, "practice_not_allowed", /no seed/],
  ])("is refused, and nothing stored, for %j", async ([body, code, detail, field]) => {
    const before = new Set((await listDurableObjectIds(env.MATCHES)).map(String));
    const problem = await call("/api/matches", { body: { game: "battleship", ...body } });
    expect(problem.json).toEqual({
      title: "Bad Request",
      status: 400,
      code,
      detail: expect.stringMatching(detail),
      field,
    });
    expect(problem.headers.get("content-type")).toBe("application/problem+json");
    for (const id of await listDurableObjectIds(env.MATCHES)) {
      if (!before.has(String(id))) expect(await env.MATCHES.get(id).read()).toMatchObject({ ok: false });
    }
  });

  test.each([
    ["en", "at most 40 characters"],
    ["es", "como máximo 40 caracteres"],
    ["ca", "com a màxim 40 caràcters"],
  ])("is refused with the field at fault, worded for a player in %s", async (lang, fault) => {
    const options = { fleet: [ship, { ...ship, name: "x".repeat(41) }] };
    const { field } = await call(`/api/matches?lang=${lang}`, { body: { game: "battleship", options } });
    expect(field).toEqual({ path: ["options", "fleet", 1, "name"], fault });
  });

  test.each(["", "{", "{'game':1}"])("is refused for the body %j", async (raw) => {
    expect(await call("/api/matches", { raw })).toMatchObject({ status: 400, code: "malformed_json" });
  });

  test("is refused, and is no error of the server's, when its sender leaves halfway", async () => {
    const raw = new ReadableStream({ pull: (stream) => stream.error(new Error("gone")) });
    expect(await call("/api/matches", { raw })).toMatchObject({ status: 400, code: "malformed_json" });
  });
});

describe("a move", () => {
  test("is answered with its events and the CPU's, in one row", async () => {
    const seat = await create();
    const rows = (await rowsOf(seat.id)).length;
    const { events, match } = await seat.fire("b 7");
    expect(events).toMatchObject([
      { seq: 4, type: "shot", seat: 0, cell: "B7" },
      { seq: 5, type: "shot", seat: 1 },
    ]);
    expect((await seat.read(3)).json).toEqual({ match, events, presence: expect.anything() });
    expect(await rowsOf(seat.id)).toHaveLength(rows + 1);
  });

  test("sent again under its key is applied once, even after the end", async () => {
    const seat = await create();
    const answers = await Promise.all([1, 2, 3].map(() => seat.fire("A1", { key: "k", seq: 3 })));
    await seat.resign();
    answers.push(await seat.fire("A1", { key: "k", seq: 3 }));
    for (const { events } of answers) expect(events).toEqual(answers[0].events);
    expect(await seat.fire("A2", { key: "k" })).toMatchObject({ status: 409, code: "key_reused" });
  });

  test("may use a key that the other seat used, or that a refused move had", async () => {
    const [host, guest] = await duel();
    await host.fire("Z9", { key: "1" });
    expect((await host.fire("C1", { key: "1" })).events).toMatchObject([{ seat: 0 }]);
    expect((await guest.fire("C1", { key: "1" })).events).toMatchObject([{ seat: 1 }]);
  });

  test("of several for one seq, only one is applied", async () => {
    const seat = await create();
    const answers = await Promise.all(["A1", "A2", "A3"].map((cell) => seat.fire(cell, { seq: 3 })));
    expect(answers.map(({ code }) => code).sort()).toEqual(["stale_seq", "stale_seq", undefined]);
  });

  test.each([
    [{ type: "fire", cell: "A1" }, 409, "already_fired"],
    [{ type: "fire", cell: "K1" }, 400, "off_board"],
    [{ type: "fire" }, 400, "invalid"],
    [{ type: "draw" }, 400, "invalid"],
    [{ type: "timeout" }, 400, "invalid"],
    [{ type: "abandon" }, 400, "invalid"],
    [{ type: "place" }, 409, "already_placed"],
    [null, 400, "invalid"],
  ])("%j is refused and changes nothing", async (move, status, code) => {
    const seat = await create();
    const { match } = await seat.fire("A1");
    expect(await seat.move(move)).toMatchObject({ status, code });
    expect((await seat.read()).match).toEqual(match);
  });

  test("is refused in the caller's language", async () => {
    const { path, token } = await create();
    const body = { move: { type: "fire", cell: "K1" } };
    const headers = { "accept-language": "fr, ca-ES;q=0.8, en;q=0.5" };
    expect((await call(`${path}/moves`, { token, body, headers })).detail).toMatch(
      /^K1 queda fora del tauler/,
    );
    expect((await call(`${path}/moves?lang=es`, { token, body: { move: { type: "x" } } })).detail).toMatch(
      /^move.type: Opción inválida/,
    );
  });
});

describe("a caller", () => {
  test("with no token watches, and cannot move", async () => {
    const watcher = seatAt((await create()).id);
    expect((await watcher.read()).match.seat).toBeNull();
    const refused = await watcher.fire("A1");
    expect(refused).toMatchObject({ status: 401, code: "token_required" });
    expect(refused.headers.get("www-authenticate")).toBe("Bearer");
  });

  test("with a wrong token is refused, not made a spectator", async () => {
    const [mine, other] = [await create(), await create()];
    for (const authorization of [`Bearer ${other.token}`, "Bearer", mine.token, "Basic abc"]) {
      expect(await call(mine.path, { headers: { authorization } })).toMatchObject({
        status: 401,
        code: "wrong_token",
      });
    }
    expect((await call(mine.path, { headers: { authorization: `bearer  ${mine.token}` } })).match.seat).toBe(
      0,
    );
  });

  test.each(["0123456789abcdef", "nonsense", "%00", "%zz"])("finds no match %s", async (id) => {
    const seat = seatAt(id, "token");
    const answers = [
      seat.read(),
      seat.fire("A1"),
      seat.join("x"),
      seat.rematch(),
      ...["hint", "record", "review", "log"].map(seat.get),
    ];
    for (const answer of await Promise.all(answers))
      expect(answer).toMatchObject({ status: 404, code: "no_such_match" });
    expect((await call(`${seat.path}/live`, { headers: { upgrade: "websocket" } })).status).toBe(404);
    expect(await inside(id, ({ sql }) => sql.exec("SELECT * FROM sqlite_master").toArray())).toEqual([]);
  });

  test("is told of a route that is not there", async () => {
    expect(await call("/api/matches")).toMatchObject({ status: 404, code: "no_such_route" });
  });
});

describe("hints, records and reviews", () => {
  test("a hint is a legal move, and is not given between friends or after the end", async () => {
    const seat = await create(SMALL);
    const { move, chances } = await seat.get("hint");
    expect(Object.keys(chances)).toHaveLength(16);
    expect((await seat.move(move)).status).toBe(200);
    await seat.resign();
    expect((await seat.get("hint")).code).toBe("match_ended");
    expect(await (await duel())[0].get("hint")).toMatchObject({ status: 409, code: "no_hints" });
    expect((await (await create({ placement: "manual" })).get("hint")).code).toBe("fleets_not_placed");
  });

  test("the record and the review wait for the end", async () => {
    const seat = await create(SMALL);
    await seat.fire("A1");
    for (const part of ["record", "review"])
      expect(await seat.get(part)).toMatchObject({ status: 409, code: "match_not_ended" });
    await seat.resign();
    const record = await seat.get("record");
    expect(sha256Hex(record.seed)).toBe(seat.match.commitment);
    expect(record.events).toEqual((await seat.read()).events);
    expect((await seat.get("review")).seats[0].shots).toMatchObject([{ cell: "A1" }]);
  });
});
