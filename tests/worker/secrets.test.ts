import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { createChance } from "../../engine/chance.ts";
import { fleetSalt } from "../../games/battleship/view.ts";
import { dump } from "./people.ts";
import { call, create, eventually, openSocket, rowsOf, SMALL, seatAt } from "./support.ts";

// Far from every cell that is fired at, and apart from each other, so that a cell gives away its owner.
const FLEETS = [
  [
    { name: "boat", cells: ["T20", "U20"] },
    { name: "buoy", cells: ["W23"] },
  ],
  [
    { name: "boat", cells: ["P15", "P16"] },
    { name: "buoy", cells: ["R18"] },
  ],
];

/** All that a caller can get from every route in the OpenAPI document and every kind of socket message. */
async function everythingSeenBy(id, token) {
  const bodies = { moves: { move: { type: "fire", cell: "?" } }, join: { invite: "guess" }, matches: {} };
  const { paths } = await call("/api/openapi.json");
  const seen = [];
  for (const [template, methods] of Object.entries(paths)) {
    if (template.endsWith("openapi.json")) continue;
    const body = methods.post && (bodies[template.split("/").at(-1)] ?? {});
    const { text, headers } = await call(template.replace("{id}", id), { token, body });
    seen.push(text, ...headers.values());
  }
  const socket = await openSocket(id);
  socket.send({ type: "move", ...bodies.moves });
  await socket.next("problem");
  socket.send({ type: "hello", token });
  if ((await socket.next("update", "problem")).type === "update") {
    socket.send({ type: "move", ...bodies.moves });
    await socket.next("problem");
    socket.close();
  }
  return [...seen, JSON.stringify(socket.all)].join("\n");
}

async function chanceSecrets(id) {
  const { seed } = JSON.parse((await rowsOf(id))[0]).terms;
  return [seed, ...[0, 1].map((seat) => fleetSalt(seat, createChance(seed)))];
}

test("between friends, no secret reaches anyone who may not see it, at any stage", async () => {
  const host = await create({ ...SMALL, size: 26, turnSeconds: 0, opponent: "friend", placement: "manual" });
  const { id } = host;
  const untilTheEnd = await chanceSecrets(id);
  const forEver = [host.invite, host.token];
  const viewers = [
    { token: host.token, seat: 0 },
    { token: undefined },
    { token: host.invite },
    { token: (await create()).token },
  ];
  const listeners = new Map();

  const check = async (ended) => {
    for (const viewer of viewers) {
      if (!listeners.has(viewer)) {
        listeners.set(viewer, await openSocket(id));
        listeners.get(viewer).send({ type: "hello", token: viewer.token });
      }
      const seen = (await everythingSeenBy(id, viewer.token)) + JSON.stringify(listeners.get(viewer).all);
      const afloat = FLEETS.filter((_, seat) => seat !== viewer.seat)
        .flat()
        .flatMap(({ cells }) => cells);
      const hidden = [...untilTheEnd, ...afloat];
      const shown = (secret) => new RegExp(`\\b${secret}\\b`).test(seen);
      expect(forEver.filter(shown)).toEqual([]);
      // Seeing them all at the end shows that this search would have found them before it.
      expect(hidden.filter(shown)).toEqual(ended ? hidden : []);
    }
    const inKv = async () =>
      (await Promise.all((await env.LOG.list()).keys.map(({ name }) => env.LOG.get(name)))).join();
    const inLog = () => dump(env.LOG_READER.getByName("log"));
    await eventually(ended ? inKv : inLog).toContain(id);
    const atRest = [await inKv(), await inLog(), ...(await rowsOf(id))].join();
    expect(forEver.filter((secret) => atRest.includes(secret))).toEqual([]);
  };

  await host.move({ type: "place", ships: FLEETS[0] });
  await check(false);
  const guest = await host.join(host.invite, "guest's own secret");
  viewers.push({ token: guest.token, seat: 1 });
  forEver.push(guest.token, "guest's own secret");
  await guest.move({ type: "place", ships: FLEETS[1] });
  await check(false);
  await host.fire("B2");
  await guest.fire("C3");
  await check(false);
  await host.resign();
  await check(true);

  const next = await host.rematch();
  const seenByGuest =
    (await everythingSeenBy(id, guest.token)) + (await everythingSeenBy(next.id, undefined));
  expect(seenByGuest).toContain(next.id);
  for (const secret of [next.token, ...(await chanceSecrets(next.id))])
    expect(seenByGuest).not.toContain(secret);
});

test.each(["battleship", "set-i-mig", "enchant"])(
  "alone at %s, the seed stays secret until the end",
  async (game) => {
    const seat = await create({}, { game });
    const secrets = [...(await chanceSecrets(seat.id)), seat.token];
    for (const token of [seat.token, undefined]) {
      const seen = await everythingSeenBy(seat.id, token);
      expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
    }
  },
);

test("a hint is the same wherever the CPU's fleet lies, and neither view has that fleet", async () => {
  const [a, b] = [await create({}, { seed: "a" }), await create({}, { seed: "b" })];
  expect((await a.get("hint")).json).toEqual((await b.get("hint")).json);
  expect(a.match.view.boards[1]).toEqual(b.match.view.boards[1]);
  expect((await seatAt(a.id).read()).match.view).toEqual((await seatAt(b.id).read()).match.view);
});
