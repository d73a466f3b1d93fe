import fc from "fast-check";
import { expect, test } from "vitest";
import { call, connect, create, rowsOf, SMALL } from "./support.ts";

const GAMES = {
  battleship: { ...SMALL, turnSeconds: 0, placement: "manual" },
  "set-i-mig": { hands: 20 },
  enchant: { mode: "hard" },
};

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom("__proto__", 1e308, -1, 0.5),
);

/** Mostly close to right, so that input gets past the first check and reaches the rules. */
const near = (right) => fc.oneof({ arbitrary: right, weight: 5 }, { arbitrary: junk, weight: 1 });
const some = (fields) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, near(value)])), {
    requiredKeys: [],
  });
const small = fc.integer({ min: -1, max: 12 });
const cell = fc.stringMatching(/^[a-eA-E] ?[0-5]$/);
const name = fc.constantFrom("boat", "buoy", "constructor", "<b>", " ");
const weapon = some({ name, minDamage: small, maxDamage: small, speed: small });

const move = near(
  fc.oneof(
    fc.record({
      type: fc.constantFrom("place", "pause", "draw", "stand", "enchant", "join", "timeout", "toString"),
    }),
    fc.record({ type: fc.constant("fire"), cell: near(cell) }),
    fc.record({
      type: fc.constant("place"),
      ships: fc.array(some({ name, cells: fc.array(cell, { maxLength: 2 }) }), { maxLength: 3 }),
    }),
    fc.record({ type: fc.constantFrom("enchant", "add"), weapon: near(fc.oneof(small, weapon)) }),
  ),
);
const moveRequest = fc.oneof(fc.record({ move }), some({ move, key: fc.constantFrom("a", "b"), seq: small }));

const options = {
  battleship: some({
    size: small,
    fleet: fc.array(fc.record({ name, count: small, size: small }), { maxLength: 2 }),
    touching: fc.boolean(),
    level: fc.constantFrom("easy", "admiral"),
  }),
  "set-i-mig": some({ deck: fc.constant("spanish"), hands: small, script: fc.array(small) }),
  enchant: some({
    mode: fc.constant("hard"),
    weapons: fc.array(weapon, { maxLength: 2 }),
    script: fc.array(fc.constantFrom("ice", "fire", "lose")),
  }),
};

function expectAnswerOrProblem({ status, code, detail, text }) {
  expect(status, text).toBeLessThan(500);
  if (status >= 400)
    expect([code, detail]).toEqual([expect.stringMatching(/^[a-z_]+$/), expect.stringMatching(/^\P{Cc}+$/u)]);
}

test.each(Object.keys(GAMES))("no request for a match of %s fails the server", async (game) => {
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(near(fc.record({ game: fc.constant(game), options: options[game] })), async (body) => {
      const answer = await call("/api/matches", { body });
      expectAnswerOrProblem(answer);
      statuses.add(answer.status);
    }),
    { seed: 8, numRuns: 100 },
  );
  expect(statuses).toEqual(new Set([201, 400]));
});

test.each(Object.entries(GAMES))(
  "in %s a refused move changes nothing, over HTTP or a socket",
  async (game, chosen) => {
    const seat = await create(chosen, { game, seed: "fuzz" });
    const kinds = new Set();
    const overHttp = (body) => call(`${seat.path}/moves`, { token: seat.token, body });
    const overSocket = async (body) => {
      const socket = await connect(seat);
      socket.send(typeof body === "object" ? { type: "move", ...body } : body);
      const { problem } = await socket.next("update", "problem");
      socket.close();
      return problem ?? { status: 200 };
    };
    await fc.assert(
      fc.asyncProperty(near(moveRequest), fc.constantFrom(overHttp, overSocket), async (body, send) => {
        const before = await rowsOf(seat.id);
        const answer = await send(body);
        expectAnswerOrProblem(answer);
        kinds.add(answer.status);
        if (answer.status >= 400) expect(await rowsOf(seat.id)).toEqual(before);
      }),
      { seed: 9, numRuns: 400 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining([200, 400]));
  },
);

test("no method, path, query, header or bytes fail the server", async () => {
  const seat = await create({ mode: "hard" }, { game: "enchant" });
  const before = await rowsOf(seat.id);
  const text = fc.oneof(fc.string(), fc.constantFrom("1", "-1", "fire,ice", "ca", "1e99"));
  const request = fc.record({
    path: fc.constantFrom(
      "/api/log",
      "/api/log.json",
      ...["", "/moves", "/join", "/rematch", "/hint", "/log", "/live", "/x"].map((part) => seat.path + part),
    ),
    query: fc.dictionary(fc.constantFrom("after", "lang", "cursor", "want", "weapon"), text),
    headers: fc.dictionary(
      fc.constantFrom("authorization", "accept-language", "origin", "content-type"),
      text,
    ),
    sent: fc.oneof(fc.constantFrom({}, { method: "DELETE" }), fc.record({ raw: fc.uint8Array() })),
  });
  await fc.assert(
    fc.asyncProperty(request, async ({ path, query, headers, sent }) => {
      expectAnswerOrProblem(
        await call(`${path}?${new URLSearchParams(query)}`, { token: seat.token, headers, ...sent }),
      );
    }),
    { seed: 10, numRuns: 300 },
  );
  expect(await rowsOf(seat.id)).toEqual(before);
});
