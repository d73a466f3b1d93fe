import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { sha256Hex } from "../../engine/chance.ts";
import { dump, newPlayer, newRoom } from "./people.ts";
import { call, eventually, openSocketAt, rowsOf, SMALL } from "./support.ts";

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

/** All that a token can read: every GET in the OpenAPI document, every other route that refuses it, and both sockets. */
async function everythingSeenBy(token, { code, id }, { isHost = false } = {}) {
  const { paths } = await call("/api/openapi.json");
  const seen = [];
  for (const [template, methods] of Object.entries(paths)) {
    const path = template.replace("{code}", code).replace("{id}", id);
    for (const [method, { security }] of Object.entries(methods)) {
      const isRefused = !isHost && security?.[0]?.host;
      if (template.endsWith("openapi.json") || (method !== "get" && !isRefused)) continue;
      const body = method === "put" ? { winner: null } : undefined;
      const { text, headers, status } = await call(path, { token, method: method.toUpperCase(), body });
      if (method !== "get") expect(status).toBe(401);
      seen.push(text, ...headers.values());
    }
  }
  for (const path of [`rooms/${code}/live`, `rooms/${code}/live?brief=true`, `matches/${id}/live`]) {
    const socket = await openSocketAt(`/api/${path}`);
    if (path.startsWith("rooms")) await socket.next("room");
    socket.send({ type: "hello", token });
    await socket.next("room", "update", "problem");
    seen.push(JSON.stringify(socket.all));
    socket.close();
  }
  return seen.join("\n");
}

test("in a room, no token, player's id or hidden ship reaches anyone who may not see it", async () => {
  const room = await newRoom({ options: { ...SMALL, size: 26, turnSeconds: 0, placement: "manual" } });
  await room.add("Adalberta", "Bonifaci");
  await room.act("start");
  const [{ id, members }] = await room.round(1);
  const seats = members.map((member) => room.players.get(member));
  const [latecomer] = await room.add("Cy");
  const stranger = await newPlayer("Di");
  for (const [seat, player] of seats.entries())
    await player.at(id).move({ type: "place", ships: FLEETS[seat] });
  await seats[0].at(id).fire("B2");

  const tokens = [...seats, latecomer, stranger, room].map(({ token }) => token);
  const { secret } = JSON.parse(JSON.parse(/\[.*?}"}\]/.exec(await dump(room.stub()))[0])[0].json);
  const { seed } = JSON.parse((await rowsOf(id))[0]).terms;
  const forEver = [...tokens, ...tokens.map(sha256Hex), secret];
  expect(secret).toMatch(/^[0-9a-f]{32}$/);

  for (const [index, token] of [...tokens, undefined].entries()) {
    const seen = await everythingSeenBy(token, { code: room.code, id }, { isHost: token === room.token });
    const shown = (text) => new RegExp(`\\b${text}\\b`).test(seen);
    const cellsOf = (fleet) => fleet.flatMap(({ cells }) => cells);
    expect([...forEver, seed].filter(shown)).toEqual([]);
    expect(cellsOf(FLEETS.flat()).filter(shown)).toEqual(cellsOf(FLEETS[index] ?? []));
    expect(shown("Adalberta")).toBe(true);
  }

  await seats[0].at(id).resign();
  const inKv = async () =>
    (await Promise.all((await env.LOG.list()).keys.map(({ name }) => env.LOG.get(name)))).join();
  await eventually(inKv).toContain(seed);
  const { events } = await seats[0].at(id).read();
  const unchangeable = [
    await inKv(),
    (await seats[0].at(id).get("record")).text,
    JSON.stringify(events),
    ...(await rowsOf(id)).slice(1),
  ];
  expect(unchangeable.join()).not.toMatch(new RegExp(`Adalberta|Bonifaci|${room.code}`));
  const objects = [room.stub(), env.MATCHES.getByName(id), ...seats.map((player) => player.stub())];
  const atRest = (await Promise.all(objects.map(dump))).join();
  expect(atRest).toContain(sha256Hex(seats[0].token));
  expect(tokens.filter((token) => atRest.includes(token))).toEqual([]);
});

test("a quick match's key and token are stored nowhere", async () => {
  const key = crypto.randomUUID();
  const { id, token } = await (await newPlayer("Ada")).quick(key);
  const atRest =
    (await dump(env.QUICK_MATCH.getByName("everyone"))) + (await dump(env.MATCHES.getByName(id)));
  expect(atRest).toContain(sha256Hex(token));
  expect([key, token].filter((secret) => atRest.includes(secret))).toEqual([]);
});
